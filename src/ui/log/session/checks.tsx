import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { Icon } from '../../shared/icon.tsx';
import { Section } from '../../shared/section.tsx';
import { checkLines } from './check-lines.ts';

const SUBJECTS = [
  ['seed', 'checkSeed'],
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
          return (
            line && (
              <div key={subject} class={`tone-${line.tone}`} data-check={subject}>
                <dt>
                  <Icon name={line.tone} />
                  {t(name)}
                </dt>
                <dd>{line.text}</dd>
              </div>
            )
          );
        })}
      </dl>
    </Section>
  );
}
