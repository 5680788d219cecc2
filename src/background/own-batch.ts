import type { JournalBatch } from '../core/journal/names.ts';
import type { Batch, Fact, Source } from '../core/observation.ts';
import { writing } from '../store/database.ts';
import { advanceClock } from '../store/deliveries.ts';
import { append, JOURNAL_STORES } from '../store/journal.ts';

/** A batch of what the player supplied, or of what the background itself noticed. */
export function ownBatch(site: string, facts: Fact[], origin = '', source: Source = 'typed'): Batch {
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: Date.now(), source }));
  return { recorder: crypto.randomUUID(), origin, site, adapterVersion: 0, items };
}

/** Adds such a batch to a journal, if there is one. It needs the write lock. */
export function appendOwn(key: string, batchAt: (site: string) => JournalBatch): Promise<void> {
  return writing(JOURNAL_STORES, async (transaction) => {
    const journal = await transaction.objectStore('journals').get(key);
    if (!journal) return;
    const skew = advanceClock(journal) || undefined;
    await append(transaction, journal, [{ ...batchAt(journal.site), skew }]);
  });
}
