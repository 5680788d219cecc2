import { doubtsOfLuck } from '../core/short-odds.ts';
import { raisesAlarm } from './alarms.ts';
import { needsOf } from './needs.ts';
import { isListed, type NeedKey, type Session } from './session.ts';

export const URGENT = 2;

/** Brings the indexed fields in line with the rest. Unseen mismatches come first, then seen ones. */
export function indexed(session: Session): Session {
  const { report, audited, length } = session;
  const lastAt = report?.lastAt ?? 0;
  const urgency = raisesAlarm(session) ? URGENT : Number(report?.verdict === 'mismatch');
  return {
    ...session,
    due: audited?.length === length ? undefined : 1,
    walking: audited?.length === length && report?.sitting?.walks && !session.walkCancelled ? 1 : undefined,
    listing: report && isListed(session) ? { urgency, lastAt } : undefined,
    needs: isListed(session) ? needKeysOf(session) : [],
  };
}

function needKeysOf(session: Session): NeedKey[] {
  const { lastAt = 0, findings, owed, verdict } = session.report ?? {};
  const needs = needsOf(session);
  const warnings = session.evidence || verdict === 'mismatch' ? [] : doubtsOfLuck(findings);
  return [...needs, ...warnings].flatMap((what) => {
    const cost = what === 'problem' && owed ? [JSON.stringify(owed)] : [];
    return ['', session.site].map((site): NeedKey => [what, site, lastAt, ...cost]);
  });
}
