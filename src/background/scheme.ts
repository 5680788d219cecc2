import { latestScheme } from '../core/journal/outline-contents.ts';
import { isSameData } from '../core/same-data.ts';
import type { Scheme } from '../core/trust/earn.ts';
import { changeSetup, readSetups } from '../platform/site-access.ts';
import { rulesFor } from '../sites/rules.ts';
import { database } from '../store/database.ts';
import { journalKey } from '../store/journal.ts';
import { trimValues } from '../store/trim-values.ts';
import { deriveNow } from './check-queue.ts';
import { outline } from './deriving.ts';
import { appendOwn, ownBatch } from './own-batch.ts';
import { withWriteLock } from './write-lock.ts';

/** A site's scheme, and the incarnation of the journal that it was read from. A deletion changes that. */
export interface StoredScheme {
  scheme?: Scheme;
  time?: number;
  incarnation?: string;
}

export async function readScheme(site: string): Promise<StoredScheme> {
  const journal = await (await database()).get('journals', journalKey(site));
  const { item, time } = (journal && latestScheme((await outline(journal)).notes)) ?? {};
  return {
    scheme: item && { method: item.method, proofs: item.proofs },
    time,
    incarnation: journal?.incarnation,
  };
}

/** Has a site's sessions judged by what `change` gives, unless that is nothing. Returns whether it was something. */
export async function changeScheme(
  site: string,
  change: (stored: StoredScheme) => Scheme | undefined,
): Promise<boolean> {
  const isChanged = await withWriteLock(async () => {
    const stored = await readScheme(site);
    const scheme = change(stored);
    if (!scheme) return false;
    // The latest counts, and the one before may be from this millisecond, or from a browser whose clock ran fast.
    const at = Math.max(Date.now(), (stored.time ?? 0) + 1);
    const batch = ownBatch(site, [{ kind: 'scheme', ...scheme }]);
    await appendOwn(journalKey(site), () => ({
      ...batch,
      items: batch.items.map((item) => ({ ...item, at })),
    }));
    const { method } = scheme;
    if (rulesFor(site)) return true;
    for (const { origin } of await readSetups(site)) await changeSetup(origin, () => ({ method }));
    if (!stored.scheme || !isSameData(method.results, stored.scheme.method.results))
      await trimValues(site, method.results);
    return true;
  });
  if (isChanged) await deriveNow(journalKey(site));
  return isChanged;
}
