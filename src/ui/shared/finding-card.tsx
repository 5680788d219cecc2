import type { FindingContext } from '../../words/telling.ts';
import './finding-card.css';
import type { ComponentChildren } from 'preact';
import type { Finding } from '../../core/verdict.ts';
import { describeFinding, levelName } from '../../words/findings.ts';
import { t } from '../../words/t.ts';
import { Icon } from './icon.tsx';

const TONES = { mismatch: 'mismatch', warning: 'warning', note: 'info' } as const;

interface Props {
  finding: Finding;
  telling?: FindingContext;
  /** False for someone's record, since the next step is the player's. */
  withNextStep?: boolean;
  children?: ComponentChildren;
}

/** Its headline is an `h3`. */
export function FindingCard({ finding, telling, withNextStep = true, children }: Props) {
  const { level, headline, explanation, detail, next } = describeFinding(finding, telling);
  const tone = TONES[level];
  return (
    <article class={`finding tone-${tone}`} data-finding={finding.code}>
      <Icon name={tone} />
      <div class="stack tight">
        <h3>
          {headline} <span class="tag">{levelName(level)}</span>
        </h3>
        {detail && <p class="finding-detail">{detail}</p>}
        <p class="muted">{explanation}</p>
        {withNextStep && (
          <p>
            <strong>{t('findingNextStep')}</strong> {next}
          </p>
        )}
        {children}
      </div>
    </article>
  );
}
