import { DAMAGED, type JournalBatch } from '../core/journal/names.ts';
import { pack, unpack } from '../core/journal/packing.ts';
import type { Range } from '../core/journal/ranges.ts';
import { MAX_BATCH_ITEMS, type Observation } from '../core/observation.ts';
import { checksumOf } from './checksum.ts';
import { type Chunk, database, type Writing } from './database.ts';

/** A chunk takes more observations only while it is this short, so that one bet rewrites little. */
const OPEN_CHUNK_ITEMS = 50;
/** Each read waits for the browser's storage process. Larger ones would only make the engine keep a larger heap. */
const ITEMS_PER_READ = 5000;
/** Ranges this close are mostly on one chunk. */
const NEAR = 1000;
/** The text of a chunk whose observations the player has deleted. It holds their place. */
const ERASED = '[]';

/** A batch, and the position of its first observation. */
export interface BatchAt<R> {
  position: number;
  batch: JournalBatch;
  range: R;
}

export function isIntact(chunk: Chunk): boolean {
  return typeof chunk.json === 'string' && checksumOf(chunk.json) === chunk.checksum;
}

export function chunkOf(key: string, start: number, count: number, json = ERASED): Chunk {
  return { key, start, count, json, checksum: checksumOf(json) };
}

/** Stands in for observations that cannot be read, so that the later ones keep their positions. */
function* damaged(from: number, to: number): Generator<[number, JournalBatch]> {
  for (let start = from; start < to; start += MAX_BATCH_ITEMS) {
    const items = Array.from(
      { length: Math.min(MAX_BATCH_ITEMS, to - start) },
      (_, index): Observation => ({
        kind: 'gap',
        reason: 'damaged',
        seq: start + index,
        at: 0,
        source: 'typed',
      }),
    );
    yield [start, { recorder: DAMAGED, origin: '', site: DAMAGED, adapterVersion: 0, items }];
  }
}

function sameHead(a: Omit<JournalBatch, 'items'>, b: Omit<JournalBatch, 'items'>): boolean {
  const isSameSource = a.recorder === b.recorder && a.origin === b.origin && a.skew === b.skew;
  return isSameSource && a.under === b.under && a.placed === b.placed;
}

/** Cuts batches into chunks from position `start` on, joining neighbours with one head. */
export function chunksOf(key: string, start: number, batches: readonly JournalBatch[]): Chunk[] {
  const chunks: JournalBatch[][] = [];
  let room = 0;
  for (const { items, ...head } of batches) {
    for (let from = 0; from < items.length; ) {
      if (room === 0) {
        chunks.push([]);
        room = MAX_BATCH_ITEMS;
      }
      const chunk = chunks.at(-1) ?? [];
      const last = chunk.at(-1);
      const taken = items.slice(from, from + room);
      if (last && sameHead(last, head)) last.items.push(...taken);
      else chunk.push({ ...head, items: taken });
      from += taken.length;
      room -= taken.length;
    }
  }
  return chunks.map((chunk, index) =>
    chunkOf(key, start + index * MAX_BATCH_ITEMS, countOf(chunk), pack(chunk)),
  );
}

/** A batch, or a whole chunk that is packed already. */
export type Addition = JournalBatch | Pick<Chunk, 'json' | 'count'>;

export const countOf = (added: readonly Addition[]): number =>
  added.reduce((sum, one) => sum + ('items' in one ? one.items.length : one.count), 0);

/** Writes after a journal's `length` observations. */
export async function appendChunks(
  transaction: Writing,
  { key, length }: { key: string; length: number },
  added: readonly Addition[],
): Promise<void> {
  const store = transaction.objectStore('pages');
  const tail = IDBKeyRange.bound([key, length - OPEN_CHUNK_ITEMS], [key, length], true);
  const open = length > 0 ? await store.get(tail) : undefined;
  const isOpen = open && open.start + open.count === length && open.json !== ERASED && isIntact(open);
  const chunks: Chunk[] = [];
  let start = isOpen ? open.start : length;
  let batches = isOpen ? unpack(open.json) : [];
  for (const one of added) {
    if ('items' in one) batches.push(one);
    else {
      chunks.push(
        ...chunksOf(key, start, batches),
        chunkOf(key, start + countOf(batches), one.count, one.json),
      );
      start += countOf(batches) + one.count;
      batches = [];
    }
  }
  await Promise.all([...chunks, ...chunksOf(key, start, batches)].map((chunk) => store.put(chunk)));
}

/** The batches of the chunks that hold positions `from` to `to`. What is missing or damaged reads as gaps. */
async function* readChunks(key: string, { from, to }: Range): AsyncGenerator<[number, JournalBatch]> {
  const opened = await database();
  const fetch = (start: number): Promise<Chunk[]> =>
    opened.getAll(
      'pages',
      IDBKeyRange.bound([key, start], [key, Math.min(to, start + ITEMS_PER_READ)], false, true),
    );
  const before = IDBKeyRange.bound([key, 0], [key, from]);
  const first = from > 0 ? await opened.transaction('pages').store.openKeyCursor(before, 'prev') : undefined;
  let position = from;
  let start = first?.key[1] ?? from;
  // The next read runs while this one is being parsed and audited.
  for (let reading = start < to ? fetch(start) : undefined; reading; ) {
    const chunks = (await reading).filter(isIntact);
    start = Math.max(start + ITEMS_PER_READ, ...chunks.map((chunk) => chunk.start + chunk.count));
    reading = start < to ? fetch(start) : undefined;
    reading?.catch(() => undefined);
    for (const chunk of chunks) {
      yield* damaged(position, chunk.start);
      let at = chunk.start;
      for (const batch of unpack(chunk.json)) {
        yield [at, batch];
        at += batch.items.length;
      }
      position = Math.max(position, chunk.start + chunk.count);
    }
  }
  yield* damaged(position, to);
}

export type ChunkReader = typeof readChunks;

/**
 * For one job that reads many short sessions in order. Five sessions of 200 bets lie in one chunk, and two passes over
 * each would unpack it ten times. What it gives is as old as its last read.
 */
export function keepingLastRead(): ChunkReader {
  let kept = { key: '', from: 0, to: 0, batches: [] as [number, JournalBatch][] };
  return async function* (key, { from, to }) {
    if (to - from > ITEMS_PER_READ) return yield* readChunks(key, { from, to });
    const isKept = key === kept.key && from >= kept.from && from < kept.to;
    const batches = isKept ? kept.batches.filter(([start, { items }]) => start + items.length > from) : [];
    let end = isKept ? kept.to : from;
    if (end < to) {
      for await (const [start, batch] of readChunks(key, { from: end, to })) {
        // The last chunk may have grown, and then comes again from its start.
        const items = batch.items.slice(Math.max(0, end - start));
        if (items.length > 0) batches.push([Math.max(start, end), { ...batch, items }]);
        end = Math.max(end, start + batch.items.length);
      }
    }
    kept = { key, from, to: Math.max(end, to), batches };
    yield* batches.filter(([start]) => start < to);
  };
}

/** The observations in ranges that are in order and apart. Ranges that lie close share their reads. */
export async function* readRanges<R extends Range>(
  key: string,
  ranges: readonly R[],
  reader: ChunkReader = readChunks,
): AsyncGenerator<BatchAt<R>> {
  for (let first = 0, last = 0; first < ranges.length; first = ++last) {
    while ((ranges[last + 1]?.from ?? Number.POSITIVE_INFINITY) - (ranges[last]?.to ?? 0) < NEAR) last++;
    const span = { from: ranges[first]?.from ?? 0, to: ranges[last]?.to ?? 0 };
    for await (const [start, whole] of reader(key, span)) {
      const end = start + whole.items.length;
      for (let range = ranges[first]; range && first <= last && range.from < end; range = ranges[++first]) {
        const position = Math.max(start, range.from);
        const items = whole.items.slice(position - start, Math.max(0, range.to - start));
        if (items.length > 0) yield { position, batch: { ...whole, items }, range };
        if (range.to > end) break;
      }
    }
  }
}
