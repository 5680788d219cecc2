import { LONGEST_ROUND } from '../core/sittings/shared-rounds.ts';
import { staleSession } from './backlog.ts';
import { URGENT } from './indexes.ts';
import { awaitsSeed, isSettled } from './needs.ts';
import { currentSession, currentSitting, listSessions, newestInNeed, recentSessions } from './read.ts';
import { isInDoubt, type Session } from './session.ts';

export interface SiteState {
  kind: 'no-hash' | 'ready' | 'recording' | 'awaiting-seed' | 'checking' | 'judged';
  session?: Session;
  /** The session that is ready for bets or taking them, which an older one's chore may have put out of `session`. */
  inPlay?: Session | undefined;
  /** The newest mismatch at this site that is not settled, and the newest rounds whose seed is still in use. */
  problem?: Session | undefined;
  toChange?: Session | undefined;
  /** The newest whose rounds fail a method that the site's record has shown, while that is recent. */
  disputed?: Session | undefined;
}

/** How long the last pair's verdict is the news, while the new pair has no bets. */
const NEWS_FOR = 60 * 60_000;
/** Where each bet is a session, the next bet's match must not bury a failure. */
const DISPUTED_FOR = 24 * NEWS_FOR;

/** Listed only for a warning, so there is no seed to ask for yet. */
export const isUnplayed = ({ report }: Session): boolean =>
  report?.rounds === 0 && report.verdict === 'waiting';

/** All that a sitting waits for is the end of the round that is running. */
export const isInRound = ({ report, updatedAt }: Session): boolean =>
  report?.sitting?.isInPlay === true &&
  report.sitting.awaitsHash === 1 &&
  Date.now() - updatedAt < LONGEST_ROUND;

function stateOf(session: Session): SiteState {
  const { report, due, revealed, hash } = session;
  if (report?.sitting && report.verdict === 'waiting') {
    if (isInRound(session)) return { kind: 'recording', session };
    return { kind: awaitsSeed(session) ? 'awaiting-seed' : 'checking', session };
  }
  if (report?.sitting && report.verdict === 'mismatch') return { kind: 'judged', session };
  if (!report || !awaitsSeed(session)) {
    return {
      kind: (due || isInDoubt(session)) && report?.verdict !== 'mismatch' ? 'checking' : 'judged',
      session,
    };
  }
  if (due && revealed && !report.seedLive) return { kind: 'checking', session };
  if (report.retired) return { kind: 'awaiting-seed', session };
  return { kind: hash === undefined ? 'no-hash' : 'recording', session };
}

/** What an alarm or the latest play has to say. */
async function latestState(site: string): Promise<SiteState> {
  const [current, sitting, [worst], recent] = await Promise.all([
    currentSession(site),
    currentSitting(site),
    listSessions({ site, limit: 1 }),
    recentSessions(site, 2),
  ]);
  if (worst?.listing?.urgency === URGENT) return { kind: 'judged', session: worst };
  // Crash is the news until the player turns to another game, or leaves it for an hour.
  const playedAt = sitting?.report?.lastAt ?? 0;
  const isAtCrash =
    playedAt >= (current?.report?.rounds ? current.report.lastAt : 0) && Date.now() - playedAt < NEWS_FOR;
  if (sitting && isAtCrash && !isSettled(sitting)) return stateOf(sitting);
  if (current?.listing && !isUnplayed(current)) {
    const state = stateOf(current);
    if (state.kind !== 'judged' || !isSettled(current)) return state;
    return current.report?.isSeedPerBet ? { kind: 'ready', session: current } : { kind: 'no-hash' };
  }
  const latest = recent.find((session) => !isUnplayed(session));
  const last = latest && stateOf(latest);
  // A mismatch that comes this far has been marked as seen.
  const isNews = latest && latest.report?.verdict !== 'mismatch' && Date.now() - latest.updatedAt < NEWS_FOR;
  if (last?.kind === 'awaiting-seed' || last?.kind === 'checking' || (last?.kind === 'judged' && isNews))
    return last;
  return current?.hash === undefined ? { kind: 'no-hash' } : { kind: 'ready', session: current };
}

/** The one thing to say of a site, in the popup and on the toolbar. It is a match only if nothing is left open there. */
export async function siteState(site: string, rulesVersion: number): Promise<SiteState> {
  const [latest, [problem], toFetch, [toChange], [failing]] = await Promise.all([
    latestState(site),
    newestInNeed('problem', site),
    newestInNeed('fetch-seed', site, 2),
    newestInNeed('change-seed', site),
    newestInNeed('method-disagrees', site),
  ]);
  const isRecent = failing && !isInDoubt(failing) && Date.now() - failing.updatedAt < DISPUTED_FOR;
  const disputed = isRecent ? failing : undefined;
  const { kind, session } = latest;
  const inPlay = kind === 'ready' || kind === 'recording' ? session : undefined;
  const isMatch = kind === 'judged' && session?.report?.verdict === 'match';
  const saying = (state: SiteState): SiteState => ({ ...state, inPlay, problem, toChange, disputed });
  if (!isMatch && !inPlay) return saying(latest);

  if (isMatch && problem) return saying({ kind: 'judged', session: problem });
  const unfetched = toFetch.find((one) => one.key !== session?.key && !isInRound(one));
  if (unfetched) {
    const isChecking = stateOf(unfetched).kind === 'checking';
    return saying({ kind: isChecking ? 'checking' : 'awaiting-seed', session: unfetched });
  }
  // Another account's pair, or another game's, is still in use.
  if (isMatch && toChange) return saying({ kind: 'recording', session: toChange });
  const stale = isMatch && (await staleSession(site, rulesVersion));
  return saying(stale ? { kind: 'checking', session: stale } : latest);
}
