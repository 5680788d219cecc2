import type { SessionReport } from '../core/audit/report.ts';
import { type FindingCode, warningsIn } from '../core/verdict.ts';
import { casesOf } from './alarms.ts';
import type { Session } from './session.ts';

/**
 * What a session asks of the player. `problem`: a mismatch that is not settled. `change-seed`: its pair is still in
 * use. `fetch-seed`: its seed can be had from the casino. `warning`: something to read.
 */
export type Need = 'problem' | 'change-seed' | 'fetch-seed' | 'warning';

/** Rounds of the player's wait for their seed, whatever else is wrong with the session. */
export function awaitsSeed({ report, evidence }: Session): boolean {
  if (evidence || !report?.rounds) return false;
  return report.verdict === 'waiting' || Boolean(report.awaitsSeed);
}

/** Where each bet has its own seed there is nothing to change, and imported rounds are long past. */
export const isSeedInUse = ({ retired, isSeedPerBet, imported, rounds }: SessionReport): boolean =>
  !retired && !isSeedPerBet && imported !== rounds;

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
  if (awaitsSeed(session)) needs.push(isSeedInUse(report) ? 'change-seed' : 'fetch-seed');
  return needs;
}

/**
 * An entry of the `needs` index: what, at which site ('' for all), and the session's last time. A problem's also has
 * its cost as JSON, and each warning has one under its code, so that neither takes a reading of the sessions.
 */
export type NeedKey = [what: Need | FindingCode, site: string, lastAt: number, ...owed: string[]];

export function needKeysOf(session: Session): NeedKey[] {
  const { lastAt = 0, findings = [], owed } = session.report ?? {};
  const needs = needsOf(session);
  const warnings = needs.includes('warning') ? warningsIn(findings) : [];
  return [...needs, ...warnings].flatMap((what) => {
    const cost = what === 'problem' && owed ? [JSON.stringify(owed)] : [];
    return ['', session.site].map((site): NeedKey => [what, site, lastAt, ...cost]);
  });
}
