import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { returnLine } from '../../sessions/return-line.ts';
import { CheckRow } from '../../shared/check-row.tsx';
import { Section } from '../../shared/section.tsx';
import { checkLines, shownLine } from './check-lines.ts';
import { ReturnDetails } from './returns/return-details.tsx';

const SUBJECTS = [
  ['seed', 'checkSeed'],
  ['links', 'crashCheckLinks'],
  ['end', 'crashCheckEnd'],
  ['timing', 'checkTiming'],
  ['bets', 'checkBets'],
  ['results', 'checkResults'],
  ['payouts', 'checkPayouts'],
] as const;

export function Checks({ session, report }: { session: Session; report: SessionReport }) {
  const lines = checkLines(session, report);
  return (
    <Section title={t('checkTitle')}>
      <dl class="checks">
        {SUBJECTS.map(([subject, name]) => {
          const line = lines[subject];
          return line && <CheckRow key={subject} subject={subject} name={name} line={line} />;
        })}
        <CheckRow subject="return" name="oddsCheck" line={shownLine(session, returnLine(report))}>
          <ReturnDetails session={session} report={report} />
        </CheckRow>
      </dl>
    </Section>
  );
}
