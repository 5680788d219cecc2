import type { AuditResult, RoundTable } from '../core/audit/report.ts';
import { forgetFile } from '../core/filing/track.ts';
import type { Batch, Observation } from '../core/observation.ts';
import { commitmentsOf } from '../core/schemes/commitment.ts';
import { marksAfterAudit, withSeen } from './alarms.ts';
import { database, newSalt, type StoreName, startingWith, type Writing, writing } from './database.ts';
import { appendPages, readRange } from './pages.ts';
import { indexed, type Session } from './session.ts';
import { writeTable } from './tables.ts';

export const FILE_STORES: StoreName[] = ['sessions', 'pages', 'bets'];

export type FileHead = Pick<
  Session,
  'key' | 'site' | 'hash' | 'account' | 'scope' | 'evidence' | 'seen' | 'notified'
>;

function holdsSeedOf(hash: string, batches: readonly Batch[]): boolean {
  const seedOf = (item: Observation): string | [] =>
    (item.kind === 'reveal' || item.kind === 'detail') && item.serverSeed !== undefined
      ? item.serverSeed
      : [];
  const seeds = new Set(batches.flatMap(({ items }) => items.flatMap(seedOf)));
  return [...seeds].some((seed) => commitmentsOf(seed).includes(hash));
}

/** Appends to a session's file. A new file starts with `opening`. */
export async function appendToFile(
  transaction: Writing,
  head: FileHead,
  batches: readonly Batch[],
  opening: readonly Batch[] = [],
): Promise<void> {
  const sessions = transaction.objectStore('sessions');
  const stored = await sessions.get(head.key);
  const session: Session = stored ?? { ...head, length: 0, updatedAt: 0, incarnation: crypto.randomUUID() };
  const added = stored ? batches : [...opening, ...batches];
  await appendPages(transaction, session, added);
  await sessions.put(
    indexed({
      ...session,
      account: head.account ?? session.account,
      scope: head.scope ?? session.scope,
      seen: typeof head.seen === 'object' ? withSeen(session, head.seen) : session.seen,
      length: added.reduce((sum, { items }) => sum + items.length, session.length),
      updatedAt: Date.now(),
      revealed: session.revealed || (session.hash !== undefined && holdsSeedOf(session.hash, added)),
    }),
  );
}

/** Returns a filter that drops the observations which a file already holds. */
export async function newcomersTo(key: string): Promise<(batch: Batch) => Batch> {
  const known = new Map<string, Set<number>>();
  const length = (await (await database()).get('sessions', key))?.length ?? 0;
  for await (const { recorder, items } of readRange(key, 0, length)) {
    const seqs = known.get(recorder) ?? new Set();
    known.set(recorder, seqs);
    for (const { seq } of items) seqs.add(seq);
  }
  return (batch) => ({
    ...batch,
    items: batch.items.filter(({ seq }) => !known.get(batch.recorder)?.has(seq)),
  });
}

export function changeSession(key: string, change: (session: Session) => Partial<Session>): Promise<void> {
  return writing(['sessions'], async (transaction) => {
    const sessions = transaction.objectStore('sessions');
    const session = await sessions.get(key);
    if (session) await sessions.put(indexed({ ...session, ...change(session) }));
  });
}

/** Caches the audit of `audited`. Returns the session, or nothing if it was deleted meanwhile. */
export function saveAudit(
  audited: Session,
  { report, table }: AuditResult,
  { rulesVersion, storedTable }: { rulesVersion: number; storedTable?: RoundTable },
): Promise<Session | undefined> {
  const save = async (transaction: Writing): Promise<Session | undefined> => {
    const sessions = transaction.objectStore('sessions');
    const stored = await sessions.get(audited.key);
    if (!stored || stored.incarnation !== audited.incarnation) return undefined;
    const session = indexed({
      ...stored,
      ...marksAfterAudit(stored, report),
      report,
      audited: { length: audited.length, rulesVersion },
    });
    await Promise.all([sessions.put(session), writeTable(transaction, session.key, table, storedTable)]);
    return session;
  };
  // A cache that a crash loses is due again, so it need not wait for the disk.
  return writing(['sessions', 'tables'], save, 'relaxed');
}

export function deleteSessions(site: string, keys: readonly string[]): Promise<void> {
  return writing([...FILE_STORES, 'tables', 'checkpoints', 'sites'], async (transaction) => {
    const sites = transaction.objectStore('sites');
    const record = await sites.get(site);
    if (record) for (const key of keys) forgetFile(record, key);
    await Promise.all([
      record && sites.put(record, site),
      ...keys.flatMap((key) => [
        transaction.objectStore('sessions').delete(key),
        transaction.objectStore('checkpoints').delete(key),
        ...(['pages', 'bets', 'tables'] as const).map((name) =>
          transaction.objectStore(name).delete(startingWith(key)),
        ),
      ]),
    ]);
  });
}

export async function deleteEverything(): Promise<void> {
  const stores = [...(await database()).objectStoreNames];
  await writing(stores, async (transaction) => {
    await Promise.all(stores.map((name) => transaction.objectStore(name).clear()));
    await transaction.objectStore('secrets').put(newSalt(), 'salt');
  });
}
