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

export async function readBacklog(rulesVersion: number): Promise<Backlog> {
  const transaction = (await database()).transaction(['sessions', 'journals']);
  const sessions = transaction.objectStore('sessions');
  const [journals, ...groups] = await Promise.all([
    transaction.objectStore('journals').getAll(IDBKeyRange.bound(journalKey(''), journalKey('\uffff'))),
    sessions.index('due').getAll(null, FEW),
    sessions.index('rulesVersion').getAll(IDBKeyRange.upperBound(rulesVersion, true), FEW),
    sessions.index('rulesVersion').getAll(IDBKeyRange.lowerBound(rulesVersion, true), FEW),
  ]);
  return {
    sessions: groups.flat(),
    hasMore: groups.some(({ length }) => length === FEW),
    sites: journals.filter(({ due }) => due).map(({ site }) => site),
  };
}
