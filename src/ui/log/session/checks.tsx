import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { returnLine } from '../../sessions/return-line.ts';
import { SittingWalk } from '../../sessions/sitting-walk.tsx';
import { CheckRow } from '../../shared/check-row.tsx';
import { Section } from '../../shared/section.tsx';
import { checkLines, shownLine } from './check-lines.ts';
import { ReturnDetails } from './returns/return-details.tsx';

const SUBJECTS = [
  ['seed', 'checkSeed'],
  ['timing', 'checkTiming'],
  ['bets', 'checkBets'],
  ['results', 'checkResults'],
  ['payouts', 'checkPayouts'],
] as const;

/** On a chain, the three answers come first. */
const OF_CHAIN = [
  ['results', 'checkResults'],
  ['links', 'crashCheckLinks'],
  ['end', 'crashCheckEnd'],
  ...SUBJECTS.filter(([subject]) => subject !== 'results'),
] as const;

export function Checks({ session, report }: { session: Session; report: SessionReport }) {
  const lines = checkLines(session, report);
  // Where the walk is all that the session waits for, its answer shows it.
  const hasWalk = answerOf(session).kind !== 'walking';
  return (
    <Section title={t('checkTitle')}>
      <dl class="checks">
        {(lines.end ? OF_CHAIN : SUBJECTS).map(([subject, name]) => {
          const line = lines[subject];
          return (
            line && (
              <CheckRow key={subject} subject={subject} name={name} line={line}>
                {subject === 'end' && hasWalk && <SittingWalk session={session} />}
              </CheckRow>
            )
          );
        })}
        <CheckRow subject="return" name="oddsCheck" line={shownLine(session, returnLine(report))}>
          <ReturnDetails session={session} report={report} />
        </CheckRow>
      </dl>
    </Section>
  );
}
