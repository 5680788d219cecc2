import { readObservations } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';

/**
 * The audit counts a board that the player marked like any other. Where every differing result is such a board,
 * this sets `marked` in the finding's data, so that the screens ask for a second look and accuse nobody.
 */
export async function withOwnMarks(session: Session): Promise<Session> {
  const { key, report } = session;
  const finding = report?.findings.find(({ code }) => code === 'outcome-mismatch');
  if (!report?.games.mines || !finding || finding.count > finding.refs.length) return session;
  for (const { position } of finding.refs) {
    // One at a time, since the first nearly always settles it.
    const [seen] = await readObservations(key, [position]);
    if (seen?.source !== 'typed') return session;
  }
  const marked = { ...finding, data: { ...finding.data, marked: true } };
  const findings = report.findings.map((other) => (other === finding ? marked : other));
  return { ...session, report: { ...report, findings } };
}
