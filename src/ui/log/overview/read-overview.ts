import { type Line, totalsBy } from '../../../core/books/lines.ts';
import { FINDING_LEVELS, type FindingCode } from '../../../core/verdict.ts';
import { RULES_VERSION } from '../../../sites/rules.ts';
import { type Backlog, readBacklog } from '../../../store/backlog.ts';
import { readDays } from '../../../store/books.ts';
import { hasMismatchSince } from '../../../store/mismatches.ts';
import { listSites, sessionsInNeed } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { shownVerdict } from '../../sessions/facts.ts';
import { firstDayOf, openingPeriod, type Period, startOf } from './period.ts';

/** Costs are summed over this many problems. With more, the sum is a lower bound. */
const MAX_PROBLEMS = 200;
const MAX_WARNINGS = 20;

export type SiteLine = Line & { site: string };

/** The newest of the sessions that ask one thing, and how many there are: in all, and in the period. */
export interface Needy {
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
  problems: Needy;
  toChange: Needy;
  toFetch: Needy;
  /** Of the period's sessions. */
  warnings: { count: number; codes: FindingCode[] };
  /** Whether the period has a mismatch, open or settled. */
  hasMismatch: boolean;
  /** A verdict is on its way, or some play is not in the books yet. */
  isChecking: boolean;
  isBehind: boolean;
}

function standingOf({ sessions, hasMore, sites }: Backlog, site: string | undefined) {
  const isChosen = (name: string): boolean => site === undefined || name === site;
  const own = sessions.filter((session) => !session.evidence && isChosen(session.site));
  const isChecking = hasMore || own.some((session) => shownVerdict(session) === 'checking');
  return { isChecking, isBehind: isChecking || own.length > 0 || sites.some(isChosen) };
}

const warningsOf = ({ report }: Session): FindingCode[] =>
  report?.findings.map(({ code }) => code).filter((code) => FINDING_LEVELS[code] === 'warning') ?? [];

/** Reads daily totals and indexes, so that its time does not grow with the sessions. `limit` is for each chore. */
export async function readOverview(
  chosen: Period | undefined,
  site: string | undefined,
  limit: number,
): Promise<Overview> {
  const period = chosen ?? (await openingPeriod());
  const from = startOf(period);
  async function needy(need: 'problem' | 'change-seed' | 'fetch-seed', limit: number): Promise<Needy> {
    const [all, recent] = await Promise.all([
      sessionsInNeed(need, { site, limit }),
      sessionsInNeed(need, { site, from, limit: 0 }),
    ]);
    return { ...all, inPeriod: recent.count };
  }
  // The backlog is asked for first. An audit that ends between the reads is then in it, or in all the others.
  const backlog = await readBacklog(RULES_VERSION);
  const [sites, days, problems, toChange, toFetch, warned, hasMismatch] = await Promise.all([
    listSites(),
    readDays(firstDayOf(period)),
    needy('problem', Math.max(limit, MAX_PROBLEMS)),
    needy('change-seed', limit),
    needy('fetch-seed', limit),
    sessionsInNeed('warning', { site, from, limit: MAX_WARNINGS }),
    hasMismatchSince(from, site),
  ]);
  const lines = days.filter((line) => site === undefined || line.site === site);
  return {
    ...{ period, site, sites, lines, problems, toChange, toFetch, hasMismatch },
    totals: totalsBy(lines, ({ currency }) => currency),
    warnings: { count: warned.count, codes: warned.sessions.flatMap(warningsOf) },
    ...standingOf(backlog, site),
  };
}
