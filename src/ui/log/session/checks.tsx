import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { Icon } from '../../shared/icon.tsx';
import { Section } from '../../shared/section.tsx';
import { t } from '../../shared/t.ts';
import { checkLines } from './check-lines.ts';

const SUBJECTS = [
  ['seed', 'checkSeed'],
  ['timing', 'checkTiming'],
  ['results', 'checkResults'],
  ['payouts', 'checkPayouts'],
] as const;

export function Checks({ session, report }: { session: Session; report: SessionReport }) {
  const lines = checkLines(session, report);
  return (
    <Section title={t('checkTitle')}>
      <dl class="checks">
        {SUBJECTS.map(([subject, name]) => (
          <div key={subject} class={`tone-${lines[subject].tone}`} data-check={subject}>
            <dt>
              <Icon name={lines[subject].tone} />
              {t(name)}
            </dt>
            <dd>{lines[subject].text}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
