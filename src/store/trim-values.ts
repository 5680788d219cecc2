import { pack, unpack } from '../core/journal/packing.ts';
import { withStoredValues } from '../core/kept-values.ts';
import type { ResultField } from '../core/result-fields.ts';
import { chunkOf, isIntact } from './chunks.ts';
import { startingWith, writing } from './database.ts';
import { journalKey } from './journal.ts';

/** Erases the numbers in a site's journal that were kept only for the method search. No observation moves. */
export function trimValues(site: string, fields: readonly ResultField[] | undefined): Promise<void> {
  return writing(['sessions', 'pages'], async (transaction) => {
    let isTrimmed = false;
    for await (const cursor of transaction.objectStore('pages').iterate(startingWith(journalKey(site)))) {
      const chunk = cursor.value;
      if (!isIntact(chunk) || !chunk.json.includes('values')) continue;
      const json = pack(unpack(chunk.json).map((batch) => withStoredValues(batch, fields)));
      if (json === chunk.json) continue;
      await cursor.update(chunkOf(chunk.key, chunk.start, chunk.count, json));
      isTrimmed = true;
    }
    if (!isTrimmed) return;
    // An audit that has read the old chunks holds those numbers too, and must start again.
    for await (const cursor of transaction.objectStore('sessions').index('site').iterate(site)) {
      await cursor.update({ ...cursor.value, incarnation: crypto.randomUUID() });
    }
  });
}
