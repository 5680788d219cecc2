import type { DerivedSession } from '../core/attribution/sessions.ts';
import { isOwn, isSameSlice, partOf, type Slice } from '../core/attribution/slice.ts';
import { sessionKey } from '../core/journal/names.ts';
import { type Range, sizeOf, without } from '../core/journal/ranges.ts';
import { BOOK_STORES, dropBooks } from './books.ts';
import { database, type Journal, startingWith, type Writing, writing } from './database.ts';
import { indexed } from './indexes.ts';
import { siteJournalOf } from './journal.ts';
import { isEvidenceKey, type Session } from './session.ts';

type Head = Pick<Session, 'slice' | 'account' | 'scope' | 'revealed'>;

export interface Publication {
  sessions: DerivedSession[];
  current?: string;
  /** What attribution may recall next time, if that has changed. */
  divisions?: Map<string, unknown>;
  rulesVersion: number;
}

/** By journal: its sessions as they are on disk, so that one more bet does not read them all. */
const onDisk = new Map<string, { incarnation: string; heads: Map<string, Head> }>();

/** Call it when anything but `publish` has added a session, or the journal is deleted. */
export const forgetPublished = (journal: string): boolean => onDisk.delete(journal);

async function headsOf({ key, site, incarnation }: Journal): Promise<Map<string, Head>> {
  const kept = onDisk.get(key);
  if (kept?.incarnation === incarnation) return kept.heads;
  const opened = await database();
  const sessions = isEvidenceKey(key)
    ? await opened.getAll('sessions', key)
    : (await opened.getAllFromIndex('sessions', 'site', site)).filter(
        (session) => !session.evidence && siteJournalOf(session) === key,
      );
  return new Map(
    sessions.map(({ key, slice, account, scope, revealed }) => [key, { slice, account, scope, revealed }]),
  );
}

const isSame = (one: Head | undefined, other: DerivedSession): boolean =>
  one?.slice !== undefined &&
  one.account === other.account &&
  one.scope === other.scope &&
  one.revealed === other.revealed &&
  isSameSlice(one.slice, other.slice);

const ownOf = (slice: Slice = []): Range[] => slice.filter(isOwn);

/**
 * Makes the sessions that were derived from `journal` the log's, in one transaction. Returns the keys of those that
 * changed, or nothing if the journal was rewritten meanwhile. Calls must not overlap with any other write.
 */
export async function publish(journal: Journal, publication: Publication): Promise<string[] | undefined> {
  const { key: journalKey, site, length, incarnation } = journal;
  const keyOf = (name: string): string => (isEvidenceKey(journalKey) ? journalKey : sessionKey(site, name));
  const heads = await headsOf(journal);
  const derivedSessions = new Map(publication.sessions.map((derived) => [keyOf(derived.name), derived]));
  const changed = [...derivedSessions].filter(([key, derived]) => !isSame(heads.get(key), derived));
  const gone = [...heads.keys()].filter((key) => !derivedSessions.has(key));
  const partners = partnersOf(changed, heads);

  let isComplete = true;
  const write = async (transaction: Writing): Promise<boolean> => {
    const now = await transaction.objectStore('journals').get(journalKey);
    if (now?.incarnation !== incarnation) return false;
    const { current, rulesVersion, divisions } = publication;
    // An upload gives its sessions their marks before they have a slice, so what it has added since must stay.
    const isBehind = now.length !== length || (await transaction.objectStore('commits').count()) > 0;
    const dropped = gone.filter((key) => !isBehind || heads.get(key)?.slice?.length !== 0);
    if (dropped.length < gone.length) isComplete = false;
    const due = now.length === length && isComplete ? undefined : 1;
    await Promise.all([
      transaction
        .objectStore('journals')
        .put({ ...now, due, rulesVersion, current: current && keyOf(current) }),
      divisions && transaction.objectStore('divisions').put(divisions, journalKey),
      ...changed.map(([key, derived]) =>
        putSession(transaction, { key, site, partners: partners.get(key) }, derived),
      ),
      dropSessions(transaction, dropped),
    ]);
    return true;
  };
  // What a crash loses here is due again, so it need not wait for the disk.
  if (
    !(await writing(
      ['journals', 'commits', 'divisions', 'sessions', 'tables', 'pages', ...BOOK_STORES],
      write,
      'relaxed',
    ))
  )
    return undefined;
  if (isComplete) onDisk.set(journalKey, { incarnation, heads: derivedSessions });
  else onDisk.delete(journalKey);
  return [...gone, ...changed.map(([key]) => key)];
}

/** By key: the sessions that it has lost observations to, or gained them from. */
function partnersOf(changed: [string, DerivedSession][], heads: Map<string, Head>): Map<string, string[]> {
  const partners = new Map<string, string[]>();
  for (const [loser, { slice }] of changed) {
    const lost = without(ownOf(heads.get(loser)?.slice), ownOf(slice));
    for (const [gainer, derived] of lost.length > 0 ? changed : []) {
      const gained = without(ownOf(derived.slice), ownOf(heads.get(gainer)?.slice));
      if (sizeOf(without(lost, gained)) === sizeOf(lost)) continue;
      partners.set(loser, [...(partners.get(loser) ?? []), gainer]);
      partners.set(gainer, [...(partners.get(gainer) ?? []), loser]);
    }
  }
  return partners;
}

async function putSession(
  transaction: Writing,
  { key, site, partners = [] }: Pick<Session, 'key' | 'site' | 'partners'>,
  { hash, account, scope, slice, revealed }: DerivedSession,
): Promise<void> {
  const sessions = transaction.objectStore('sessions');
  const stored = await sessions.get(key);
  const hasGrown = stored?.slice !== undefined && isSameSlice(stored.slice, partOf(slice, 0, stored.length));
  const isMigrated = stored !== undefined && stored.slice === undefined;
  const together = [...new Set([...(stored?.partners ?? []), ...partners])];
  const session: Session = {
    ...stored,
    ...{ key, site, hash, account, scope, slice, revealed, length: sizeOf(slice) },
    updatedAt: isMigrated ? stored.updatedAt : Date.now(),
    partners: together.length > 0 ? together : undefined,
    // The last report is shown as out of date. Its rounds are not, since their positions have moved.
    ...(hasGrown ? {} : { incarnation: crypto.randomUUID(), audited: undefined }),
  };
  await Promise.all([
    sessions.put(indexed(session)),
    stored && !hasGrown && transaction.objectStore('tables').delete(startingWith(key)),
    isMigrated && !stored.evidence && transaction.objectStore('pages').delete(startingWith(key)),
  ]);
}

/** A session has chunks of its own only as imported evidence, or in a version 1 database. */
export function dropSessions(transaction: Writing, keys: readonly string[]): Promise<unknown> {
  const drop = (key: string): Promise<unknown>[] => [
    transaction.objectStore('sessions').delete(key),
    transaction.objectStore('tables').delete(startingWith(key)),
    transaction.objectStore('pages').delete(startingWith(key)),
  ];
  return Promise.all([...keys.flatMap(drop), dropBooks(transaction, keys)]);
}
