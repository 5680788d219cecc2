import type { Owed } from '../../core/audit/report.ts';
import { totalOwed } from '../../core/owed.ts';
import { problemCosts } from '../../store/need-index.ts';
import { sessionsInNeed } from '../../store/read.ts';
import type { Need, Session } from '../../store/session.ts';

/** The popup reads every second. Past so many problems, it does not ask whether they are all at one site. */
const MAX_PROBLEMS_READ = 25;

export interface NeedCount {
  count: number;
  /** How many of them are at the tab's site. */
  here: number;
  /** The newest first. */
  sessions: Session[];
}

/** All that the log asks of the player, at any site. */
export interface OpenItems {
  problems: NeedCount;
  owed: Owed;
  toFetch: NeedCount;
  toChange: NeedCount;
}

async function countNeed(need: Need, site: string | undefined, limit: number): Promise<NeedCount> {
  const [all, here] = await Promise.all([
    sessionsInNeed(need, { limit }),
    site === undefined ? undefined : sessionsInNeed(need, { site, limit: 0 }),
  ]);
  return { ...all, here: here?.count ?? 0 };
}

export async function readOpenItems(site: string | undefined): Promise<OpenItems> {
  const [problems, toFetch, toChange, costs] = await Promise.all([
    countNeed('problem', site, MAX_PROBLEMS_READ),
    countNeed('fetch-seed', site, MAX_PROBLEMS_READ),
    countNeed('change-seed', site, 1),
    problemCosts(),
  ]);
  return { problems, owed: totalOwed(costs.map(({ owed }) => owed)), toFetch, toChange };
}
