import { sessionKey } from '../core/journal/names.ts';
import { database } from './database.ts';
import { journalKey } from './journal.ts';
import type { Session } from './session.ts';

/** What the background has yet to check. Verdicts and books do not know of it. */
export interface Backlog {
  /** Sessions that have grown since their audit, or were audited by other rules. Some of them, if `hasMore`. */
  sessions: Session[];
  hasMore: boolean;
  /** The sites with observations that are in no session yet. */
  sites: string[];
}

const FEW = 10;

/** A session is stale if it has grown since its audit, or was audited by older or newer rules. */
const staleRanges = (rulesVersion: number) =>
  [
    ['due', null],
    ['rulesVersion', IDBKeyRange.upperBound(rulesVersion, true)],
    ['rulesVersion', IDBKeyRange.lowerBound(rulesVersion, true)],
  ] as const;

export async function staleSessionKeys(rulesVersion: number): Promise<string[]> {
  const { store } = (await database()).transaction('sessions');
  const keys = staleRanges(rulesVersion).map(([index, range]) => store.index(index).getAllKeys(range));
  return (await Promise.all(keys)).flat();
}

/** One of a site's own. */
export async function staleSession(site: string, rulesVersion: number): Promise<Session | undefined> {
  const key = (await staleSessionKeys(rulesVersion)).find((key) => key.endsWith(sessionKey(site, '')));
  return key === undefined ? undefined : (await database()).get('sessions', key);
}

export async function readBacklog(rulesVersion: number): Promise<Backlog> {
  const transaction = (await database()).transaction(['sessions', 'journals']);
  const sessions = transaction.objectStore('sessions');
  const [journals, ...groups] = await Promise.all([
    transaction.objectStore('journals').getAll(IDBKeyRange.bound(journalKey(''), journalKey('\uffff'))),
    ...staleRanges(rulesVersion).map(([index, range]) => sessions.index(index).getAll(range, FEW)),
  ]);
  return {
    sessions: groups.flat(),
    hasMore: groups.some(({ length }) => length === FEW),
    sites: journals.filter(({ due }) => due).map(({ site }) => site),
  };
}
