import './chips.css';
import type { ComponentChildren } from 'preact';
import { t } from '../../../words/t.ts';
import { Captioned } from './captioned.tsx';
import { classes, describe } from './drawing.ts';

export interface Chip {
  /** What came up. */
  text: string;
  picture?: ComponentChildren;
  /** Stands under it, such as the guess or what it is worth. */
  note?: string | undefined;
  /** It counted for the bet, or lay beyond it. */
  part?: 'picked' | 'unplayed' | undefined;
}

interface Props {
  chips: Chip[];
  differing: readonly number[];
  look?: 'cards' | 'wide';
  caption?: string | undefined;
}

/** A short list of things that came up, one after another. */
export function Chips({ chips, differing, look, caption }: Props) {
  const said = chips.map(({ text, note }) => (note ? t('drawWithNote', text, note) : text));
  return (
    <Captioned caption={caption}>
      <div class={classes('chips', look)} role="img" aria-label={describe(said, differing)}>
        {chips.map(({ text, picture, note, part }, place) => (
          <div key={place}>
            <div class={classes('chip', part, differing.includes(place) && 'differs')} data-face={text}>
              {picture}
              <span class={classes('clipped', !picture && 'chip-value')}>{text}</span>
            </div>
            {note && <div class="chip-note">{note}</div>}
          </div>
        ))}
      </div>
    </Captioned>
  );
}
