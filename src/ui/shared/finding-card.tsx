import './finding-card.css';
import type { ComponentChildren } from 'preact';
import type { Finding } from '../../core/verdict.ts';
import { describeFinding } from './finding-words.ts';
import { Icon } from './icon.tsx';
import { t } from './t.ts';

const LEVELS = {
  mismatch: { tone: 'mismatch', word: 'findingLevelMismatch' },
  warning: { tone: 'warning', word: 'findingLevelWarning' },
  note: { tone: 'info', word: 'findingLevelNote' },
} as const;

interface Props {
  finding: Pick<Finding, 'code' | 'count' | 'data'>;
  children?: ComponentChildren;
}

/** Its headline is an `h3`. */
export function FindingCard({ finding, children }: Props) {
  const { level, headline, explanation, detail, next } = describeFinding(finding);
  const { tone, word } = LEVELS[level];
  return (
    <article class={`finding tone-${tone}`} data-finding={finding.code}>
      <Icon name={tone} />
      <div class="stack tight">
        <h3>
          {headline} <span class="tag">{t(word)}</span>
        </h3>
        {detail && <p class="finding-detail">{detail}</p>}
        <p class="muted">{explanation}</p>
        <p>
          <strong>{t('findingNextStep')}</strong> {next}
        </p>
        {children}
      </div>
    </article>
  );
}
