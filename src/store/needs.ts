import type { SessionReport } from '../core/audit/report.ts';
import { shortOddsIn } from '../core/short-odds.ts';
import { warningsIn } from '../core/verdict.ts';
import { casesOf } from './alarms.ts';
import type { Need, Session } from './session.ts';

/** Rounds of the player's wait for their seed, whatever else is wrong with the session. */
export function awaitsSeed({ report, evidence }: Session): boolean {
  if (evidence || !report?.rounds) return false;
  // A walk asks nothing of the player.
  if (report.sitting) return report.sitting.awaitsHash > 0;
  return report.verdict === 'waiting' || Boolean(report.awaitsSeed);
}

/** Where each bet has its own seed there is nothing to change, and imported rounds are long past. */
export const isSeedInUse = ({ retired, isSeedPerBet, sitting, imported, rounds }: SessionReport): boolean =>
  !retired && !isSeedPerBet && !sitting && imported !== rounds;

/** The player's mark, unless it was undone or a case has come that it does not cover. */
export function complaintOf({ complaint, report }: Session): Session['complaint'] {
  const isCovered = ([code, count]: [string, number]): boolean => count <= (complaint?.cases[code] ?? 0);
  return complaint?.state !== 'open' && Object.entries(casesOf(report)).every(isCovered)
    ? complaint
    : undefined;
}

export const isSettled = (session: Session): boolean => complaintOf(session)?.state === 'settled';

export function needsOf(session: Session): Need[] {
  const { report, evidence } = session;
  if (!report || evidence) return [];
  const needs: Need[] = [];
  const isMismatch = report.verdict === 'mismatch';
  if (isMismatch && !isSettled(session)) needs.push('problem');
  if (!isMismatch && warningsIn(report.findings).length > 0) needs.push('warning');
  if (!isMismatch && shortOddsIn(report.findings).length > 0 && !isSettled(session)) needs.push('short-odds');
  if (awaitsSeed(session)) needs.push(isSeedInUse(report) ? 'change-seed' : 'fetch-seed');
  return needs;
}
