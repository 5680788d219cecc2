import './check-row.css';
import type { ComponentChildren } from 'preact';
import { type MessageKey, t } from '../../words/t.ts';
import { Icon } from './icon.tsx';
import type { Tone } from './notice.tsx';

export interface Line {
  tone: Tone;
  text: string;
}

export interface NamedLine {
  subject: string;
  name: MessageKey;
  line: Line;
}

/** One answer in a `dl` of the class `checks`. */
export function CheckRow({ subject, name, line, children }: NamedLine & { children?: ComponentChildren }) {
  return (
    <div class={`tone-${line.tone}`} data-check={subject} data-tone={line.tone}>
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
