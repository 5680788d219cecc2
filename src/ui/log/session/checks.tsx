import type { ComponentChildren } from 'preact';
import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { returnLine } from '../../sessions/return-line.ts';
import { Icon } from '../../shared/icon.tsx';
import { Section } from '../../shared/section.tsx';
import { checkLines, type Line, shownLine } from './check-lines.ts';
import { ReturnDetails } from './returns/return-details.tsx';

const SUBJECTS = [
  ['seed', 'checkSeed'],
  ['timing', 'checkTiming'],
  ['bets', 'checkBets'],
  ['results', 'checkResults'],
  ['payouts', 'checkPayouts'],
] as const;

interface RowProps {
  subject: string;
  name: MessageKey;
  line: Line;
  children?: ComponentChildren;
}

function CheckRow({ subject, name, line, children }: RowProps) {
  return (
    <div class={`tone-${line.tone}`} data-check={subject}>
      <dt>
        <Icon name={line.tone} />
        {t(name)}
      </dt>
      <dd>
        {line.text}
        {children}
      </dd>
    </div>
  );
}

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
