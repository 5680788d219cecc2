import { auditedRound } from '../core/audit/audited-round.ts';
import type { AuditedRound, RoundTable } from '../core/audit/report.ts';
import type { Batch, Observation } from '../core/observation.ts';
import { searchBets } from './bets.ts';
import { database, startingWith } from './database.ts';
import { journalKey, sharedJournalKey } from './journal.ts';
import { isListed, type Need, type NeedKey, type Session } from './session.ts';
import { readAt, readSlice } from './slices.ts';
import { readTable, tableOf } from './tables.ts';

export { readSlice, readTable };

const MAX_FOUND = 50;

async function lastOf(
  index: 'listed' | 'listedAtSite' | 'recentAtSite' | 'needs',
  range: IDBKeyRange | undefined,
  limit: number,
): Promise<Session[]> {
  const sessions: Session[] = [];
  const { store } = (await database()).transaction('sessions');
  if (limit <= 0) return sessions;
  // One request for all where the browser can read backwards, and one for each row where it cannot.
  if ('getAllRecords' in IDBIndex.prototype) {
    const options: unknown = { query: range, count: limit, direction: 'prev' };
    return store.index(index).getAll(options as IDBKeyRange);
  }
  for await (const cursor of store.index(index).iterate(range, 'prev')) {
    if (sessions.push(cursor.value) >= limit) break;
  }
  return sessions;
}

/** Mismatches first, then the newest. */
export function listSessions(query: { site?: string; after?: Session; limit: number }): Promise<Session[]> {
  const { site, after, limit } = query;
  const prefix = site === undefined ? [] : [site];
  const end = after?.listing ? [after.listing.urgency, after.listing.lastAt, after.key] : [[]];
  const range = IDBKeyRange.bound(prefix, [...prefix, ...end], false, true);
  return lastOf(site === undefined ? 'listed' : 'listedAtSite', range, limit);
}

/** The player's own, without imported evidence. */
export async function recentSessions(site: string, limit: number): Promise<Session[]> {
  for (let count = limit; ; count *= 4) {
    const read = await lastOf('recentAtSite', startingWith(site), count);
    const own = read.filter(({ evidence }) => !evidence);
    if (own.length >= limit || read.length < count) return own.slice(0, limit);
  }
}

/** The sessions that ask this of the player, the newest first, and how many there are. `from` and `to` are times. */
export async function sessionsInNeed(
  need: Need,
  {
    site = '',
    from = 0,
    to = Number.POSITIVE_INFINITY,
    limit,
  }: { site?: string; from?: number; to?: number; limit: number },
): Promise<{ sessions: Session[]; count: number }> {
  const range = IDBKeyRange.bound([need, site, from], [need, site, to]);
  const counting = (await database()).countFromIndex('sessions', 'needs', range);
  const [sessions, count] = await Promise.all([lastOf('needs', range, limit), counting]);
  return { sessions, count };
}

/** The same without the count, which takes longer the more there are. */
export const newestInNeed = (need: NeedKey[0], site: string, limit = 1): Promise<Session[]> =>
  lastOf('needs', IDBKeyRange.bound([need, site], [need, site, []]), limit);

/** The sites that have a listed session. */
export async function listSites(): Promise<string[]> {
  const sites: string[] = [];
  const index = (await database()).transaction('sessions').store.index('recentAtSite');
  for (let cursor = await index.openKeyCursor(); cursor; ) {
    const [site] = cursor.key;
    sites.push(site);
    cursor = await cursor.continue([site, Number.POSITIVE_INFINITY]);
  }
  return sites;
}

/** The pair that was used last at a site, even if it has no rounds. */
export async function currentSession(site: string): Promise<Session | undefined> {
  const opened = await database();
  const key = (await opened.get('journals', journalKey(site)))?.current;
  return key === undefined ? undefined : opened.get('sessions', key);
}

/** The sitting of shared rounds that was played last at a site. */
export async function currentSitting(site: string): Promise<Session | undefined> {
  const opened = await database();
  const key = (await opened.get('journals', sharedJournalKey(site)))?.current;
  return key === undefined ? undefined : opened.get('sessions', key);
}

/** Among the sessions of one hash, the player's own play comes before imported evidence. */
export async function getSession(keyOrHash: string): Promise<Session | undefined> {
  const opened = await database();
  const byKey = await opened.get('sessions', keyOrHash);
  if (byKey) return byKey;
  const byHash = await opened.getAllFromIndex('sessions', 'hash', keyOrHash.toLowerCase());
  const listed = byHash.filter(isListed);
  return listed.find(({ evidence }) => !evidence) ?? listed[0] ?? byHash[0];
}

/** In one transaction: after one more bet, the table may be that of a later audit. */
export async function getSessionAndTable(
  keyOrHash: string,
): Promise<{ session: Session; table: RoundTable | undefined } | undefined> {
  const reading = (await database()).transaction(['sessions', 'tables']);
  const [session, blocks] = await Promise.all([
    reading.objectStore('sessions').get(keyOrHash),
    reading.objectStore('tables').getAll(startingWith(keyOrHash)),
  ]);
  if (session) return { session, table: tableOf(blocks) };
  const byHash = await getSession(keyOrHash);
  return byHash && getSessionAndTable(byHash.key);
}

export async function allSessions(): Promise<Session[]> {
  return (await database()).getAll('sessions');
}

/** By the start of a hash, or by any id of a bet. */
export async function findSessions(text: string): Promise<{ session: Session; round?: number }[]> {
  const opened = await database();
  const prefix = text.trim().toLowerCase();
  const byHash = await opened.getAllFromIndex(
    'sessions',
    'hash',
    IDBKeyRange.bound(prefix, `${prefix}g`),
    MAX_FOUND,
  );
  const found = new Map(byHash.filter(isListed).map((session) => [session.key, { session, round: -1 }]));
  for (const { session, position } of await searchBets(text, MAX_FOUND)) {
    if ((found.get(session.key)?.round ?? -1) >= 0) continue;
    const table = await readTable(session.key);
    const round = table?.states.findIndex((_, index) => table.first.get(index) === position) ?? -1;
    if (round >= 0) found.set(session.key, { session, round });
  }
  return [...found.values()].map(({ session, round }) => (round < 0 ? { session } : { session, round }));
}

/** A session as it is when the reading starts. */
export async function* readBatches(key: string): AsyncGenerator<Batch> {
  const session = await (await database()).get('sessions', key);
  if (session) yield* readSlice(session);
}

export async function readObservations(key: string, positions: readonly number[]): Promise<Observation[]> {
  const session = await (await database()).get('sessions', key);
  return session ? (await readAt(session, positions)).filter((item) => item !== undefined) : [];
}

/** A round whose record has been damaged since the audit is left out. */
export async function readRounds(
  session: Session,
  table: RoundTable,
  indexes: readonly number[],
): Promise<AuditedRound[]> {
  const { report } = session;
  const inTable = indexes.filter((index) => index >= 0 && index < table.states.length);
  const positions = inTable.flatMap((index) => [table.first.get(index), table.last.get(index)]);
  const observations = await readAt(session, positions);
  return inTable.flatMap((index, at) => {
    const [first, last] = [observations[2 * at], observations[2 * at + 1]];
    if (!report || first?.kind !== 'round' || last?.kind !== 'round') return [];
    return auditedRound({ report, table }, index, first, last);
  });
}

/** The secret behind this log's account hashes and stand-in ids. */
export async function readSalt(): Promise<string> {
  const salt = await (await database()).get('secrets', 'salt');
  if (salt === undefined) throw new Error('The log is damaged: its salt is missing.');
  return salt;
}

/** The salts of the backups that were restored into it. */
export async function readOtherSalts(): Promise<string[]> {
  return (await database()).getAll('secrets', IDBKeyRange.lowerBound('salt', true));
}
