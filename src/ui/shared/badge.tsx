import type { RoundVerdict, SessionVerdict } from '../../core/verdict.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Sitting, withSittingVoice } from '../../words/voice.ts';
import { Icon } from './icon.tsx';
import type { Tone } from './notice.tsx';

export type ShownVerdict = SessionVerdict | RoundVerdict | 'checking';

const LOOKS: Record<ShownVerdict, { tone: Tone; word: MessageKey }> = {
  match: { tone: 'match', word: 'verdictMatch' },
  mismatch: { tone: 'mismatch', word: 'verdictMismatch' },
  warning: { tone: 'warning', word: 'verdictWarning' },
  waiting: { tone: 'waiting', word: 'verdictWaiting' },
  checking: { tone: 'waiting', word: 'verdictChecking' },
  incomplete: { tone: 'incomplete', word: 'verdictIncomplete' },
  unchecked: { tone: 'incomplete', word: 'verdictUnchecked' },
};

export const toneOf = (verdict: ShownVerdict): Tone => LOOKS[verdict].tone;
export const verdictWord = (verdict: ShownVerdict): string => t(LOOKS[verdict].word);

export function VerdictBadge({ verdict, sitting }: { verdict: ShownVerdict; sitting?: Sitting }) {
  const tone = toneOf(verdict);
  return (
    <span class={`badge tone-${tone}`}>
      <Icon name={tone} />
      {sitting ? withSittingVoice(sitting, () => verdictWord(verdict)) : verdictWord(verdict)}
    </span>
  );
}
