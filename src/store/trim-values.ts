import { fingerprint } from '../core/fingerprint.ts';
import { withStoredValues } from '../core/kept-values.ts';
import type { ResultField } from '../core/result-fields.ts';
import { startingWith, writing } from './database.ts';
import { pack, unpack } from './packing.ts';
import { isIntact } from './pages.ts';

/** Erases the numbers in a session's file that were kept only for the method search. No observation moves. */
export function trimValues(key: string, fields: readonly ResultField[] | undefined): Promise<void> {
  return writing(['sessions', 'pages', 'checkpoints'], async (transaction) => {
    let isTrimmed = false;
    for await (const cursor of transaction.objectStore('pages').iterate(startingWith(key))) {
      const page = cursor.value;
      if (!isIntact(page) || !page.json.includes('"values"')) continue;
      const json = pack(unpack(page.json).map((batch) => withStoredValues(batch, fields)));
      if (json === page.json) continue;
      await cursor.update({ ...page, json, checksum: fingerprint(json) });
      isTrimmed = true;
    }
    const sessions = transaction.objectStore('sessions');
    const session = isTrimmed && (await sessions.get(key));
    if (!session) return;
    // An audit that has read the old pages holds those numbers too, and must start again.
    await sessions.put({ ...session, incarnation: crypto.randomUUID() });
    await transaction.objectStore('checkpoints').delete(key);
  });
}
