import type { RoundVerdict, SessionVerdict } from '../../core/verdict.ts';
import { RULES_VERSION } from '../../sites/rules.ts';
import { raisesAlarm } from '../../store/alarms.ts';
import { awaitsSeed } from '../../store/needs.ts';
import { isCurrent, isInDoubt, type Session } from '../../store/session.ts';

const WEEK_MS = 7 * 24 * 3_600_000;

export const isFresh = (session: Session): boolean => isCurrent(session, RULES_VERSION);

/** A stale verdict is not shown, except for the two that more bets cannot change: a mismatch, and a wait for the seed. */
export function shownVerdict(session: Session): SessionVerdict | 'checking' {
  const { report, audited, revealed } = session;
  if (!report || audited?.rulesVersion !== RULES_VERSION) return 'checking';
  if (report.verdict === 'match' && session.evidence?.lost) return 'incomplete';
  const stillHidden = report.verdict === 'waiting' && (!revealed || report.seedLive);
  const isFinal = isFresh(session) && !isInDoubt(session);
  return isFinal || stillHidden || report.verdict === 'mismatch' ? report.verdict : 'checking';
}

export function shownRoundVerdict(session: Session, verdict: RoundVerdict): RoundVerdict | 'checking' {
  return verdict === 'match' && !isFresh(session) ? 'checking' : verdict;
}

export const isUnseenMismatch = (session: Session): boolean =>
  shownVerdict(session) === 'mismatch' && raisesAlarm(session);

export function hasWaitedAWeek(session: Session): boolean {
  const { report } = session;
  return report !== undefined && awaitsSeed(session) && Date.now() - report.firstAt >= WEEK_MS;
}
