import type { Params } from '../../../core/play.ts';
import { times } from '../../../words/figures.ts';
import { formatNumber } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, differ } from './drawing.ts';

export const formatRoll = (roll: number): string => formatNumber(roll, 4, roll > 100 ? 0 : 2);

export function Figure({ text, differs, caption }: { text: string; differs: boolean; caption?: string }) {
  return (
    <div class="figure">
      <strong class={classes('figure-value', differs && 'differs')}>{text}</strong>
      {caption && <span class="muted small">{caption}</span>}
    </div>
  );
}

function winningRanges(
  { target, condition, lower, upper, inverted, secondLower, secondUpper }: Params,
  top: number,
): [number, number][] {
  if (lower !== undefined && upper !== undefined) {
    const second: [number, number][] =
      secondLower === undefined || secondUpper === undefined ? [] : [[secondLower, secondUpper]];
    return inverted
      ? [
          [0, lower],
          [upper, top],
        ]
      : [[lower, upper], ...second];
  }
  if (target === undefined || !condition) return [];
  return [condition === 'over' ? [target, top] : [0, target]];
}

function diceTarget(params: Params, top: number): string | undefined {
  const { target, condition, lower, upper, inverted } = params;
  const ends = winningRanges(params, top).flat();
  if (ends.length > 2 && !inverted) return t('drawBetweenTwo', ...ends);
  if (lower !== undefined && upper !== undefined)
    return t(inverted ? 'drawOutside' : 'drawBetween', lower, upper);
  if (target === undefined || !condition) return undefined;
  return t(condition === 'over' ? 'drawOver' : 'drawUnder', target);
}

export function RollDrawing({ params, outcome: { roll = 0 }, against, top }: DrawingProps & { top: number }) {
  const along = (value: number) => `${(100 * Math.min(Math.max(value, 0), top)) / top}%`;
  const text = top > 100 ? formatNumber(roll) : formatRoll(roll);
  return (
    <div class="roll">
      <Figure text={text} differs={differ(roll, against?.roll)} caption={diceTarget(params, top)} />
      {roll <= top && (
        <div aria-hidden="true">
          <div class="roll-track">
            {winningRanges(params, top).map(([from, to]) => (
              <span
                key={from}
                class="roll-range"
                style={{ left: along(from), width: along(Math.min(to, top) - Math.max(from, 0)) }}
              />
            ))}
            <span class="roll-mark" style={{ left: along(roll) }} />
          </div>
          <div class="row spread muted small">
            <span>{formatNumber(0)}</span>
            <span>{formatNumber(top)}</span>
          </div>
        </div>
      )}
    </div>
  );
}

export function LimboDrawing({ params: { target }, outcome: { result = 0 }, against }: DrawingProps) {
  const caption = target === undefined ? undefined : t('drawTarget', times(target));
  return <Figure text={times(result)} differs={differ(result, against?.result)} caption={caption} />;
}
