import type { Owed } from '../../../core/audit/report.ts';
import { type Line, totalsBy } from '../../../core/books/lines.ts';
import { totalOwed } from '../../../core/owed.ts';
import type { FindingCode } from '../../../core/verdict.ts';
import { RULES_VERSION } from '../../../sites/rules.ts';
import { type Backlog, readBacklog } from '../../../store/backlog.ts';
import { readDays } from '../../../store/books.ts';
import { hasMismatchSince } from '../../../store/mismatches.ts';
import { problemCosts, warningsSince } from '../../../store/need-index.ts';
import { listSites, newestInNeed, sessionsInNeed } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { shownVerdict } from '../../sessions/shown-verdict.ts';
import { firstDayOf, openingPeriod, type Period, startOf } from './period.ts';

export type SiteLine = Line & { site: string };

/** The newest of the sessions that ask one thing, and how many there are: in all, and in the period. */
export interface SessionsInNeed {
  sessions: Session[];
  count: number;
  inPeriod: number;
}

export interface Overview {
  period: Period;
  site: string | undefined;
  /** Every site of the log. */
  sites: string[];
  /** The period's books: by the hour, and summed for each currency. */
  lines: SiteLine[];
  totals: SiteLine[];
  /** With what those of the period cost, and the older ones. */
  problems: SessionsInNeed & { owed: Owed; olderOwed: Owed };
  shortOdds: SessionsInNeed;
  toChange: SessionsInNeed;
  toFetch: SessionsInNeed;
  /** Of the period's sessions. */
  warnings: { count: number; codes: FindingCode[] };
  /** Whether the period has a mismatch, open or settled. */
  hasMismatch: boolean;
  /** A verdict is on its way, or some play is not in the books yet. */
  isChecking: boolean;
  isBehind: boolean;
}

function checkingState({ sessions, hasMore, sites }: Backlog, site: string | undefined) {
  const isChosen = (name: string): boolean => site === undefined || name === site;
  const own = sessions.filter((session) => !session.evidence && isChosen(session.site));
  const isChecking = hasMore || own.some((session) => shownVerdict(session) === 'checking');
  return { isChecking, isBehind: isChecking || own.length > 0 || sites.some(isChosen) };
}

async function readProblems(site: string | undefined, from: number, limit: number) {
  const [sessions, costs] = await Promise.all([
    newestInNeed('problem', site ?? '', limit),
    problemCosts(site),
  ]);
  const inPeriod = costs.filter(({ lastAt }) => lastAt >= from).length;
  const all = costs.map(({ owed }) => owed);
  const [owed, olderOwed] = [totalOwed(all.slice(0, inPeriod)), totalOwed(all.slice(inPeriod))];
  return { sessions, count: costs.length, inPeriod, owed, olderOwed };
}

async function readChores(
  need: 'short-odds' | 'change-seed' | 'fetch-seed',
  site: string | undefined,
  from: number,
  limit: number,
): Promise<SessionsInNeed> {
  const [all, recent] = await Promise.all([
    sessionsInNeed(need, { site, limit }),
    sessionsInNeed(need, { site, from, limit: 0 }),
  ]);
  return { ...all, inPeriod: recent.count };
}

/** Reads daily totals and indexes, so that its time does not grow with the sessions. `limit` is for each kind of need. */
export async function readOverview(
  chosen: Period | undefined,
  site: string | undefined,
  limit: number,
): Promise<Overview> {
  const period = chosen ?? (await openingPeriod());
  const from = startOf(period);
  // The backlog is asked for first. An audit that ends between the reads is then in it, or in all the others.
  const backlog = await readBacklog(RULES_VERSION);
  const [sites, days, problems, shortOdds, toChange, toFetch, warned, codes, hasMismatch] = await Promise.all(
    [
      listSites(),
      readDays(firstDayOf(period)),
      readProblems(site, from, limit),
      readChores('short-odds', site, from, limit),
      readChores('change-seed', site, from, limit),
      readChores('fetch-seed', site, from, limit),
      sessionsInNeed('warning', { site, from, limit: 0 }),
      warningsSince(from, site),
      hasMismatchSince(from, site),
    ],
  );
  const lines = days.filter((line) => site === undefined || line.site === site);
  return {
    ...{ period, site, sites, lines, problems, shortOdds, toChange, toFetch, hasMismatch },
    totals: totalsBy(lines, ({ currency }) => currency),
    warnings: { count: warned.count, codes },
    ...checkingState(backlog, site),
  };
}
