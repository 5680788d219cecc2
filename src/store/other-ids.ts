import { BLOCK, type Outline } from '../core/journal/outline.ts';
import { pack, unpack } from '../core/journal/packing.ts';
import type { Observation } from '../core/observation.ts';
import { chunkOf, isIntact } from './chunks.ts';
import { type Journal, type Writing, writing } from './database.ts';

/**
 * Writes the second ids that came after their bets into those bets' rounds. As observations of their own they would
 * double the journal, and give the audit a look-up for each bet. An id of a bet that was not recorded is dropped.
 */
export async function addOtherIds(
  { key }: Journal,
  outline: Outline,
  items: readonly Observation[],
): Promise<void> {
  const named = new Map<number, { id: string; otherId: string }>();
  for (const item of items) {
    if (item.kind !== 'detail' || item.otherId === undefined) continue;
    const position = outline.bets.find(item.id);
    if (position !== undefined) named.set(position, { id: item.id, otherId: item.otherId });
  }
  const blocks = new Set<number>();

  /** The id that came first stays. */
  function withOtherId(item: Observation, position: number): Observation {
    const ids = named.get(position);
    named.delete(position);
    if (item.kind !== 'round' || item.id !== ids?.id || item.otherId !== undefined) return item;
    outline.searchKeys.add(ids, position);
    blocks.add(position - (position % BLOCK));
    return { ...item, ...ids };
  }

  async function write(transaction: Writing): Promise<void> {
    const [chunks, prints] = [transaction.objectStore('pages'), transaction.objectStore('prints')];
    // Each chunk takes all of its positions out of `named`, so it is rewritten once.
    for (const position of named.keys()) {
      const chunk = (await chunks.openCursor(IDBKeyRange.bound([key, 0], [key, position]), 'prev'))?.value;
      if (!chunk || !isIntact(chunk)) continue;
      let at = chunk.start;
      const json = pack(
        unpack(chunk.json).map((batch) => ({
          ...batch,
          items: batch.items.map((item) => withOtherId(item, at++)),
        })),
      );
      if (at > chunk.start && json !== chunk.json)
        await chunks.put(chunkOf(key, chunk.start, chunk.count, json));
    }
    for (const from of blocks) {
      const row = await prints.get([key, from]);
      const searchKeys = outline.searchKeys.keysIn(from, Math.min(outline.length, from + BLOCK));
      if (row) await prints.put({ ...row, searchKeys });
    }
  }

  // No verdict rests on them, so they need not wait for the disk.
  if (named.size > 0) await writing(['pages', 'prints'], write, 'relaxed');
}
