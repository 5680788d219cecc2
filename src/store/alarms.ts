import type { SessionReport } from '../core/audit/report.ts';
import { FINDING_LEVELS, type Finding } from '../core/verdict.ts';
import type { Cases, Session } from './session.ts';

const mismatchesOf = (report: SessionReport | undefined): Finding[] =>
  report?.findings.filter(({ code }) => FINDING_LEVELS[code] === 'mismatch') ?? [];

export const casesOf = (report: SessionReport | undefined): Cases =>
  Object.fromEntries(mismatchesOf(report).map(({ code, count }) => [code, count]));

/** The first release stored `true`, which stands for the report that is cached beside it. */
export function seenCases({ seen, report }: Pick<Session, 'seen' | 'report'>): Cases {
  return seen === true ? casesOf(report) : seen || {};
}

/** The mismatches that have a case which the player has not marked as seen. */
export function unseenFindings(session: Session): Finding[] {
  const seen = seenCases(session);
  return mismatchesOf(session.report).filter(({ code, count }) => count > (seen[code] ?? 0));
}

export const raisesAlarm = (session: Session): boolean =>
  !session.evidence && unseenFindings(session).length > 0;

/** The session's mark, widened to cover `cases`. */
export function withSeen(session: Session, cases: Cases): Cases {
  const seen = { ...seenCases(session) };
  for (const [code, count] of Object.entries(cases)) seen[code] = Math.max(seen[code] ?? 0, count);
  return seen;
}

/** What the marks and the notification become when `next` replaces a session's report. */
export function marksAfterAudit(
  session: Session,
  next: SessionReport,
): Pick<Session, 'seen' | 'complaint' | 'notified'> {
  const { complaint, report = next } = session;
  const [before, after] = [casesOf(report), casesOf(next)];
  // A case that an audit withdraws takes its mark along, or that mark would hide the next case.
  const remaining = (marked: Cases): Cases =>
    Object.fromEntries(
      Object.entries(marked).map(([code, count]) => {
        const left = after[code] ?? 0;
        return [code, left < (before[code] ?? 0) ? Math.min(count, left) : count];
      }),
    );
  const seen = remaining(seenCases({ seen: session.seen, report }));
  return {
    seen: Object.keys(seen).length > 0 ? seen : undefined,
    complaint: complaint && { ...complaint, cases: remaining(complaint.cases) },
    // One notification lasts as long as its alarm, or a rigged autobet would raise one for each bet.
    notified: session.notified && (!session.report || raisesAlarm(session)),
  };
}
