import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export type Tone = 'match' | 'mismatch' | 'warning' | 'waiting' | 'incomplete' | 'info';

interface Props {
  tone: Tone;
  title: string;
  icon?: IconName;
  /** The one answer of a screen. */
  large?: boolean;
  /** Screen readers speak it when it changes. */
  live?: boolean;
  children?: ComponentChildren;
}

export function Notice({ tone, title, icon = tone, large, live, children }: Props) {
  return (
    <div class={`notice tone-${tone}${large ? ' large' : ''}`} role={live ? 'status' : undefined}>
      <Icon name={icon} />
      <div class="notice-body">
        <p class="notice-title">{title}</p>
        {children}
      </div>
    </div>
  );
}
