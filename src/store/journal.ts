import { isSittingKey } from '../core/journal/names.ts';
import { type Addition, appendChunks, countOf } from './chunks.ts';
import { database, type Journal, type StoreName, type Writing } from './database.ts';
import { isEvidenceKey, type Session } from './session.ts';

export const JOURNAL_STORES: StoreName[] = ['journals', 'pages'];

export const journalKey = (site: string): string => `journal:${site}`;

/** Rounds that all players share have a journal of their own. No site's name has an `@`. */
export const sharedJournalKey = (site: string): string => journalKey(`shared@${site}`);
export const isSharedJournal = (key: string): boolean => key.startsWith(sharedJournalKey(''));

/** Which of its site's journals holds one of the player's own sessions. */
export const siteJournalOf = ({ key, site }: Pick<Session, 'key' | 'site'>): string =>
  isSittingKey(key) ? sharedJournalKey(site) : journalKey(site);

/** Imported evidence is a journal of its own, and so is a session of a version 1 database until it is migrated. */
export const journalOf = ({ key, site, slice }: Pick<Session, 'key' | 'site' | 'slice'>): string =>
  slice && !isEvidenceKey(key) ? siteJournalOf({ key, site }) : key;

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
