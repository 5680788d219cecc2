import { useMemo } from 'preact/hooks';
import { type Line, netOf } from '../../../core/books/lines.ts';
import { formatMoney, formatNumber } from '../../../words/format.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { type Point, runningNet } from './running-net.ts';

/** An edge of the band is an estimate, so it gets three digits. */
const roughly = (amount: number): string =>
  (amount > 0 ? '+' : '') + formatNumber(Number(amount.toPrecision(3)), 20);

/** Nought, and round amounts on both sides of it. */
function ticksBetween(low: number, high: number): number[] {
  const least = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** `total` is the sum of the `lines` that are in its currency. */
export function NetChart({ lines, total }: { lines: Line[]; total: Line }) {
  const { currency } = total;
  const points = useMemo(
    () => runningNet(lines.filter((line) => line.currency === currency)),
    [lines, currency],
  );
  const last = points.at(-1);
  const bottom = Math.min(...points.flatMap(({ low, net }) => [low, net]));
  const top = Math.max(...points.flatMap(({ high, net }) => [high, net]));
  if (!last || !Number.isFinite(top - bottom) || top - bottom < 1e-18) return null;

  // Both in percent. The drawing stretches to its box, and the words beside it keep their size.
  const xOf = ({ rounds }: Point): number => (100 * rounds) / last.rounds;
  const yOf = (amount: number): number => 4 + (92 * (top - amount)) / (top - bottom);
  const trace = (edge: 'net' | 'low' | 'high'): string[] =>
    points.map((point) => `${xOf(point).toFixed(2)},${yOf(point[edge]).toFixed(2)}`);
  const ticks = ticksBetween(bottom, top);
  const hasBand = last.high > last.low;
  const band = t('overviewBand', roughly(last.low), `${roughly(last.high)} ${currency.toUpperCase()}`.trim());
  const label = plural('overviewChart', last.rounds, formatMoney(netOf(total), currency));
  return (
    <figure class="net-chart" data-chart={currency}>
      <div class="chart-ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ translate: `0 calc(${yOf(tick) / 100} * var(--height) - 50%)` }}>
            {roughly(tick)}
          </span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={joinSentences([label, hasBand && band])}
      >
        {hasBand && <polygon class="band" points={[...trace('high'), ...trace('low').reverse()].join(' ')} />}
        {ticks.map((tick) => (
          <path key={tick} class={tick === 0 ? 'nought' : 'tick'} d={`M0 ${yOf(tick)}H100`} />
        ))}
        <polyline class="net" points={trace('net').join(' ')} />
      </svg>
      <figcaption class="small muted">
        <span class="key net">{plural('overviewNetKey', last.rounds)}</span>
        {hasBand && <span class="key band">{band}</span>}
        {hasBand && total.withoutOdds > 0 && <span>{plural('overviewWithoutOdds', total.withoutOdds)}</span>}
      </figcaption>
    </figure>
  );
}
