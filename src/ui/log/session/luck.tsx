import {
  type CurrencyLuck,
  type GameLuck,
  LUCK_CONFIDENCE,
  type LuckRange,
  type LuckReport,
} from '../../../core/luck.ts';
import { formatMoney, formatNumber, formatPercent } from '../../../words/format.ts';
import { gameName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { Section } from '../../shared/section.tsx';

const STANDINGS = { below: 'luckBelow', within: 'luckWithin', above: 'luckAbove' } as const;

interface LineProps {
  range: LuckRange;
  title: string;
  format(value: number): string;
}

function LuckLine({ range: { actual, expected, low, high, standing }, title, format }: LineProps) {
  const [from, to] = [Math.min(low, actual), Math.max(high, actual)];
  const along = (value: number) => (to > from ? 8 + (84 * (value - from)) / (to - from) : 50);
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <p class="muted small">{t('luckExpected', format(expected), format(low), format(high))}</p>
      </div>
      <div>
        <div class="roll-track" aria-hidden="true">
          <span
            class="roll-range"
            style={{ left: `${along(low)}%`, width: `${along(high) - along(low)}%` }}
          />
          <span class="roll-mark" style={{ left: `${along(actual)}%` }} />
        </div>
        <p class="muted small">{t(STANDINGS[standing])}</p>
      </div>
    </li>
  );
}

function Wins({ luck }: { luck: GameLuck }) {
  const title = t(
    luck.unit === 'picks' ? 'luckPicks' : 'luckWins',
    gameName(luck.game),
    luck.actual,
    luck.trials,
  );
  return <LuckLine range={luck} title={title} format={(wins) => formatNumber(wins, 1)} />;
}

function Returns({ luck }: { luck: CurrencyLuck }) {
  const share = (amount: number) => formatPercent(amount / luck.staked, 1);
  const staked = formatMoney(luck.staked.toPrecision(8), luck.currency);
  return <LuckLine range={luck} title={t('luckReturn', share(luck.actual), staked)} format={share} />;
}

export function Luck({ luck: { wins, returns, uncounted } }: { luck: LuckReport }) {
  // With a bet or two, luck can give anything. Such lines would only bury the others.
  const telling = wins.filter(({ low, high, trials }) => low > 0 || high < trials);
  if (telling.length + returns.length === 0) return null;
  return (
    <Section title={t('luckTitle')}>
      <ul class="luck plain-list">
        {telling.map((luck) => (
          <Wins key={luck.game} luck={luck} />
        ))}
        {returns.map((luck) => (
          <Returns key={luck.currency} luck={luck} />
        ))}
      </ul>
      <p class="muted small">
        {t('luckNote', formatPercent(LUCK_CONFIDENCE))} {uncounted > 0 && t('luckUncounted', uncounted)}
      </p>
    </Section>
  );
}
