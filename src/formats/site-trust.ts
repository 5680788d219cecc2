import type { AuditResult, SessionReport } from '../core/audit/report.ts';
import { finish, type GameSearch, searchGame } from '../core/method-search/search.ts';
import { seedingOf } from '../core/seedings/catalogue.ts';
import { type Earned, earnTrust, MAX_SEARCHED, type Scheme, type Site } from '../core/trust/earn.ts';
import { withoutRounds } from '../core/trust/proof.ts';
import { FULL_PROOF } from '../core/trust/prove.ts';
import {
  gamesInDoubt,
  hasRevealedRounds,
  needsTrust,
  recordOf,
  type SiteRecord,
} from '../core/trust/record.ts';
import { findingOf } from '../core/verdict.ts';
import { rulesFor, SITE_RULES } from '../sites/rules.ts';
import type { Batches } from './session-file.ts';

/** An audited session of the player's own. Its record is read only if it is needed. */
export interface RecordedSession {
  report: SessionReport;
  record(): Promise<SiteRecord>;
}

export const recordedSession = (site: string, result: AuditResult, read: () => Batches): RecordedSession => ({
  report: result.report,
  record: () => recordOf(result, read(), rulesFor(site) !== undefined),
});

const STEP = 1.25;

const isDisputed = ({ findings }: SessionReport): boolean =>
  findingOf(findings, 'method-disagrees') !== undefined ||
  findingOf(findings, 'outcome-mismatch') !== undefined;

/** Whether a session that has just been audited can change a site's trust, or be changed by it. */
export function bearsOnTrust(site: string, report: SessionReport): boolean {
  const listed = rulesFor(site);
  const { games, counts, trust = [] } = report;
  const isAllMatch = counts.unchecked + counts.mismatch === 0;
  const isSettled = (game: string): boolean =>
    listed
      ? !needsTrust(listed.games[game])
      : isAllMatch && !report.seedLive && trust.some((one) => one.game === game && one.rounds >= FULL_PROOF);
  return (hasRevealedRounds(report) || report.seedLive) && !Object.keys(games).every(isSettled);
}

/** The first rounds of each game that may earn trust, and those of the sessions that dispute it. */
async function siteRecord(site: string, sessions: readonly RecordedSession[]): Promise<SiteRecord> {
  const listed = rulesFor(site);
  const wanted = listed && new Set(sessions.flatMap(({ report }) => gamesInDoubt(listed, report)));
  const record: SiteRecord = new Map();
  const counts = new Map<string, number>();
  for (const session of sessions.toSorted((a, b) => a.report.firstAt - b.report.firstAt)) {
    const { report } = session;
    const games = Object.keys(report.games).filter((game) => wanted?.has(game) ?? true);
    const isOpen = games.some((game) => (counts.get(game) ?? 0) < MAX_SEARCHED);
    if (!hasRevealedRounds(report) || !(isOpen || (!listed && isDisputed(report)))) continue;
    for (const [recordedAs, rounds] of await session.record()) {
      if (wanted?.has(recordedAs) === false) continue;
      record.set(recordedAs, [...(record.get(recordedAs) ?? []), ...rounds]);
      const game =
        report.method?.results?.find((field) => field.recordedAs === recordedAs)?.game ?? recordedAs;
      counts.set(game, (counts.get(game) ?? 0) + rounds.length);
    }
  }
  return record;
}

/** A seed can turn out to be in use again after it was revealed, and must then leave the proofs. */
function withoutLiveSeeds(
  scheme: Scheme | undefined,
  sessions: readonly RecordedSession[],
): Scheme | undefined {
  const live = new Set(sessions.flatMap(({ report }) => (report.seedLive && report.hash) || []));
  const isLive = ({ hash = '' }) => live.has(hash);
  return scheme?.proofs?.some(({ rounds }) => rounds.some(isLive)) ? withoutRounds(scheme, isLive) : scheme;
}

/** Where each bet brings its seed, the record grows with every round. Past the first ones it is taken in steps. */
function upToLastStep<T>(rounds: T[]): T[] {
  let length = FULL_PROOF;
  while (length * STEP <= rounds.length) length = Math.ceil(length * STEP);
  return rounds.slice(0, length);
}

const searchAtOnce: Site['search'] = (recordedAs, samples): GameSearch =>
  finish(searchGame(recordedAs, samples, Object.values(SITE_RULES)));

/** Works out a site's trust from its sessions, and yields it as it stands after each game. */
export async function* siteTrust(
  site: string,
  sessions: readonly RecordedSession[],
  current: Scheme | undefined,
  search = searchAtOnce,
  earn = earnTrust,
): AsyncGenerator<Earned> {
  const record = await siteRecord(site, sessions);
  let scheme = withoutLiveSeeds(current, sessions);
  yield { scheme };
  const isStepped = seedingOf(rulesFor(site)).hasSeedPerRound;
  for (const [recordedAs, rounds] of record) {
    const earned = await earn(
      { rulesFor: (method) => rulesFor(site, method), search },
      scheme,
      recordedAs,
      isStepped ? upToLastStep(rounds) : rounds,
    );
    scheme = earned.scheme;
    yield earned;
  }
}

/** The scheme that a site's sessions are to be judged with: `current` itself, if that stands. */
export async function earnedScheme(
  site: string,
  sessions: readonly RecordedSession[],
  current?: Scheme,
): Promise<Scheme | undefined> {
  let scheme = current;
  for await (const earned of siteTrust(site, sessions, current)) scheme = earned.scheme;
  return scheme;
}
