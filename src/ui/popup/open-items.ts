import { addOwed, NOTHING_OWED, type Owed } from '../../core/owed.ts';
import type { Need } from '../../store/needs.ts';
import { sessionsInNeed } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';

/** The popup reads every second. Past so many problems, their sum is a lower bound. */
const MAX_SUMMED = 25;

export interface Tally {
  count: number;
  /** How many of them are at the tab's site. */
  here: number;
  /** The newest first. */
  sessions: Session[];
}

/** All that the log asks of the player, at any site. */
export interface OpenItems {
  problems: Tally;
  owed: Owed;
  toFetch: Tally;
  toChange: Tally;
}

async function tallyOf(need: Need, site: string | undefined, limit: number): Promise<Tally> {
  const [all, here] = await Promise.all([
    sessionsInNeed(need, { limit }),
    site === undefined ? undefined : sessionsInNeed(need, { site, limit: 0 }),
  ]);
  return { ...all, here: here?.count ?? 0 };
}

export async function readOpenItems(site: string | undefined): Promise<OpenItems> {
  const [problems, toFetch, toChange] = await Promise.all([
    tallyOf('problem', site, MAX_SUMMED),
    tallyOf('fetch-seed', site, 1),
    tallyOf('change-seed', site, 1),
  ]);
  const priced = problems.sessions.flatMap(({ report }) => report?.owed ?? []);
  const owed = priced.reduce(addOwed, { ...NOTHING_OWED, unknown: problems.count - priced.length });
  return { problems, owed, toFetch, toChange };
}
