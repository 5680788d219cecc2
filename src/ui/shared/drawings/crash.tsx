import './crash.css';
import { cashOutOf } from '../../../core/games/crash.ts';
import { cut } from '../../../core/games/limbo.ts';
import { times } from '../../../words/figures.ts';
import { t } from '../../../words/t.ts';
import { type DrawingProps, differ, range } from './drawing.ts';
import { Figure } from './figures.tsx';

const [WIDTH, HEIGHT, MARGIN, SEGMENTS] = [240, 84, 10, 24];

/** An uncut 1.9999 is 1.99: rounded, it would seem to have reached a cash-out of 2. */
export const crashTimes = (result: number): string => times(cut(result, 100) / 100, 2);

/** The multiplier's climb to its crash, and where on that curve the cash-out lies. */
export function CrashDrawing({ params, outcome: { result = 1 }, against }: DrawingProps) {
  const target = cashOutOf(params);
  const top = Math.log(Math.max(result, target ?? 1, against?.result ?? 1, 2));
  // Along the curve by the logarithm, so that a cash-out of 1.2 still shows under a crash at 1,000.
  const shareOf = (multiplier: number) => Math.log(Math.max(multiplier, 1)) / top;
  const pointAt = (share: number): [number, number] => [
    MARGIN + (WIDTH - 2 * MARGIN) * share,
    HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * share ** 2,
  ];
  const curve = (from: number, to: number) =>
    range(SEGMENTS + 1)
      .map((step) => pointAt(from + ((to - from) * step) / SEGMENTS).map((at) => at.toFixed(1)))
      .join(' ');
  const isReached = target !== undefined && result >= target;
  const [x, y] = pointAt(shareOf(result));
  const [cashOutX, cashOutY] = pointAt(shareOf(target ?? 1));
  return (
    <div class="crash-drawing">
      <Figure text={crashTimes(result)} differs={differ(result, against?.result)} />
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <path class="ground" d={`M0 ${HEIGHT - 1}H${WIDTH}`} />
        {target !== undefined && !isReached && (
          <polyline class="unreached" points={curve(shareOf(result), shareOf(target))} />
        )}
        <polyline class="climb" points={curve(0, shareOf(result))} />
        {target !== undefined && (
          <circle class={isReached ? 'cash-out reached' : 'cash-out'} cx={cashOutX} cy={cashOutY} r={6} />
        )}
        <path class="crash" d={`M${x - 5} ${y - 5}l10 10m0-10l-10 10`} />
      </svg>
      {target !== undefined && (
        <p class={isReached ? 'crash-key reached muted small' : 'crash-key muted small'}>
          {t(isReached ? 'crashReached' : 'crashNotReached', times(target))}
        </p>
      )}
    </div>
  );
}
