import type { SessionReport } from '../../../core/audit/report.ts';
import { UNCHECKED_REASONS } from '../../../core/verdict.ts';
import { plural, t } from '../../../words/t.ts';
import { describeUnchecked } from '../../../words/unchecked.ts';
import { Section } from '../../shared/section.tsx';

export function Unchecked({ report: { uncheckedBy } }: { report: SessionReport }) {
  const reasons = UNCHECKED_REASONS.filter((reason) => uncheckedBy[reason]);
  if (reasons.length === 0) return null;
  return (
    <Section title={t('logUnchecked')}>
      {reasons.map((reason) => {
        const { headline, next } = describeUnchecked(reason);
        return (
          <div key={reason} data-unchecked={reason}>
            <h3>
              {headline} <span class="tag">{plural('logRounds', uncheckedBy[reason] ?? 0)}</span>
            </h3>
            <p class="muted">{next}</p>
          </div>
        );
      })}
    </Section>
  );
}
