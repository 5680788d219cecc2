import type { EarlierRound } from '../../../core/chains/earlier-rounds.ts';
import { formatNumber } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { crashTimes } from '../../shared/drawings/crash.tsx';

/** A crash at 1.00 must still show. */
const FOOT = 1.5;

/**
 * The axis for results up to `highest`: its ticks, and a result's height in percent. It is the root of the logarithm,
 * so beside 1,000× a round of 1.2× still has a sixth of the height, and one of 2× a third.
 */
export function axisFor(highest: number): { ticks: number[]; heightOf(result: number): number } {
  const powers = Math.max(1, Math.ceil(Math.log10(highest)));
  const step = powers > 4 ? Math.ceil(powers / 3) : 1;
  const top = step * Math.ceil(powers / step);
  const tens = Array.from({ length: top / step }, (_, at) => 10 ** ((at + 1) * step));
  return {
    ticks: [1, ...(top > 2 ? [2] : [1.2, 2]), ...tens],
    heightOf: (result) => FOOT + (100 - FOOT) * Math.sqrt(Math.log10(result) / top),
  };
}

export const nameOfEarlier = ({ round }: EarlierRound, back: number): string =>
  round !== undefined ? formatNumber(round) : back === 0 ? t('crashThisRound') : t('crashBefore', back);

/** `rounds` are the newest first. All have one colour, and the chart ends with the newest: it suggests no pattern. */
export function HistoryChart({ rounds }: { rounds: (EarlierRound & { result: number })[] }) {
  const results = rounds.map(({ result }) => result);
  const [newest, oldest] = [rounds[0], rounds.at(-1)];
  if (!newest || !oldest) return null;
  const [lowest, highest] = [Math.min(...results), Math.max(...results)];
  const { ticks, heightOf } = axisFor(highest);
  const width = 100 / rounds.length;
  const isDense = rounds.length > 100;
  const gap = isDense ? 0 : width / 4;
  return (
    <figure class={isDense ? 'history-chart dense' : 'history-chart'} data-chart="crash">
      <div class="history-ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ translate: `0 calc(${1 - heightOf(tick) / 100} * var(--height) - 50%)` }}>
            {t('commonTimes', tick)}
          </span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={plural('crashChart', rounds.length, crashTimes(lowest), crashTimes(highest))}
      >
        {ticks.map((tick) => (
          <path key={tick} d={`M0 ${100 - heightOf(tick)}H100`} />
        ))}
        {rounds.map((round, back) => (
          <rect
            key={round.hash}
            x={100 - (back + 1) * width + gap / 2}
            y={100 - heightOf(round.result)}
            width={width - gap}
            height={heightOf(round.result)}
          >
            <title>{t('crashBar', nameOfEarlier(round, back), crashTimes(round.result))}</title>
          </rect>
        ))}
      </svg>
      <figcaption class="row spread small muted">
        <span>{nameOfEarlier(oldest, rounds.length - 1)}</span>
        <span>{nameOfEarlier(newest, 0)}</span>
      </figcaption>
    </figure>
  );
}
