import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Icon } from '../shared/icon.tsx';
import type { Tone } from '../shared/notice.tsx';

interface Props {
  answer: RefObject<HTMLElement | null>;
  tone: Tone;
  title: string;
}

/** On a narrow screen, keeps the answer's headline in view while the answer itself is scrolled away. */
export function AnswerBar({ answer, tone, title }: Props) {
  const [isAway, setAway] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setAway(!seen.at(-1)?.isIntersecting), {
      threshold: 0.9,
    });
    const headline = answer.current?.querySelector('.notice-title');
    if (headline) observer.observe(headline);
    return () => observer.disconnect();
  }, [answer]);
  if (!isAway) return null;
  return (
    <button
      type="button"
      class={`verifier-bar tone-${tone}`}
      onClick={() => answer.current?.scrollIntoView({ block: 'start' })}
    >
      <Icon name={tone} />
      <strong>{title}</strong>
      <u>{t('verifierShowAnswer')}</u>
    </button>
  );
}
