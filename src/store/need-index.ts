// What the `needs` index tells without reading a session, which takes six times as long as reading its key.
import type { Owed } from '../core/audit/report.ts';
import { type FindingCode, WARNINGS } from '../core/verdict.ts';
import { database } from './database.ts';
import type { NeedKey } from './session.ts';

const since = (what: NeedKey[0], site: string, from: number): IDBKeyRange =>
  IDBKeyRange.bound([what, site, from], [what, site, []]);

export interface ProblemCost {
  lastAt: number;
  owed: Owed | undefined;
}

/** One for each open problem, the newest first. */
export async function problemCosts(site = ''): Promise<ProblemCost[]> {
  const index = (await database()).transaction('sessions').store.index('needs');
  const costs: ProblemCost[] = [];
  let cursor = await index.openKeyCursor(since('problem', site, 0), 'prev');
  for (; cursor; cursor = await cursor.continue()) {
    const [, , lastAt, json] = cursor.key;
    costs.push({ lastAt, owed: json === undefined ? undefined : JSON.parse(json) });
  }
  return costs;
}

const DOUBTS: FindingCode[] = [...WARNINGS, 'biased-scheme'];

/** The warnings and costly biases of the sessions without a mismatch since a time, each once. */
export async function warningsSince(from: number, site = ''): Promise<FindingCode[]> {
  const index = (await database()).transaction('sessions').store.index('needs');
  const found = await Promise.all(DOUBTS.map((code) => index.getKey(since(code, site, from))));
  return DOUBTS.filter((_, at) => found[at] !== undefined);
}
