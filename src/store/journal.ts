import { type Addition, appendChunks, countOf } from './chunks.ts';
import { database, type Journal, type StoreName, type Writing } from './database.ts';
import { isEvidenceKey, type Session } from './session.ts';

export const JOURNAL_STORES: StoreName[] = ['journals', 'pages'];

export const journalKey = (site: string): string => `journal:${site}`;

/** Imported evidence is a journal of its own, and so is a session of a version 1 database until it is migrated. */
export const journalOf = ({ key, site, slice }: Pick<Session, 'key' | 'site' | 'slice'>): string =>
  slice && !isEvidenceKey(key) ? journalKey(site) : key;

export const newJournal = (key: string, site: string): Journal => ({
  key,
  site,
  length: 0,
  incarnation: crypto.randomUUID(),
  clock: { last: 0, skew: 0 },
  aliases: [],
});

export async function readJournal(key: string, site: string): Promise<Journal> {
  return (await (await database()).get('journals', key)) ?? newJournal(key, site);
}

/** Appends to a journal, and marks its sessions as due to be derived again. Calls must not overlap. */
export async function append(
  transaction: Writing,
  journal: Journal,
  added: readonly Addition[],
): Promise<void> {
  const length = journal.length + countOf(added);
  await Promise.all([
    appendChunks(transaction, journal, added),
    transaction.objectStore('journals').put({ ...journal, length, due: 1 }),
  ]);
}

/** Notes that two salted hashes stand for one account. */
export function addAlias(journal: Journal, one: string, other: string): void {
  const isKnown = journal.aliases.some((alias) => alias.includes(one) && alias.includes(other));
  if (one !== other && !isKnown) journal.aliases.push([one, other]);
}
