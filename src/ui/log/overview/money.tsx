import { useState } from 'preact/hooks';
import { hasSums, type Line, netOf, roundsIn } from '../../../core/books/lines.ts';
import { formatMoney, formatNet } from '../../../words/format.ts';
import { losingRunText, luckAnswer } from '../../../words/luck.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { Breakdown, GROUPINGS, type Grouping } from './breakdown.tsx';
import { NetChart } from './net-chart.tsx';
import type { Overview } from './read-overview.ts';
import { Switch } from './switch.tsx';
import { totalAttributes } from './total-attributes.ts';

function Total({ total }: { total: Line }) {
  const { staked, paid, currency } = total;
  const figures = [
    [t('overviewStaked'), formatMoney(staked, currency)],
    [t('overviewPaid'), formatMoney(paid, currency)],
    [t('overviewNet'), formatNet(netOf(total), currency)],
  ];
  return (
    <dl class="total" data-total="period" {...totalAttributes(total)}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function luckOf({ totals, hasMismatch, warnings, isChecking, isBehind }: Overview): string {
  const isStale = isChecking || (isBehind && totals.every(({ waiting }) => waiting === 0));
  if (isStale && !hasMismatch) return t('overviewLuckChecking');
  return joinSentences([
    luckAnswer(totals, { hasMismatch, warnings: warnings.codes }),
    losingRunText(totals),
  ]);
}

interface Props {
  overview: Overview;
  by: Grouping;
  onGroup(by: Grouping): void;
}

export function PeriodMoney({ overview, by, onGroup }: Props) {
  const [currency, setCurrency] = useState<string>();
  const { lines, totals } = overview;
  if (lines.length === 0) return null;
  const summed = totals.filter(hasSums).sort((a, b) => roundsIn(b) - roundsIn(a));
  const charted = summed.find((total) => total.currency === currency) ?? summed[0];
  const unpriced = totals.reduce((sum, total) => sum + total.unpriced, 0);
  return (
    <section class="card stack money" data-part="money" data-unpriced={unpriced}>
      <div class="row spread">
        <h2>{t('overviewMoney')}</h2>
        {summed.length > 1 && (
          <select
            name="chart"
            aria-label={t('overviewChartCurrency')}
            value={charted?.currency}
            onChange={({ currentTarget }) => setCurrency(currentTarget.value)}
          >
            {summed.map(({ currency }) => (
              <option key={currency} value={currency}>
                {currency ? t('overviewChartOf', currency.toUpperCase()) : t('overviewChartOfUnnamed')}
              </option>
            ))}
          </select>
        )}
      </div>
      {summed.map((total) => (
        <Total key={total.currency} total={total} />
      ))}
      {unpriced > 0 && <p class="muted">{plural('overviewUnpriced', unpriced)}</p>}
      {charted && <NetChart lines={lines} total={charted} />}
      <div class="money-part" data-part="luck">
        <h3>{t('luckQuestion')}</h3>
        <p>{luckOf(overview)}</p>
      </div>
      <div class="money-part stack">
        <Switch name="by" label={t('overviewGrouping')} words={GROUPINGS} value={by} onValue={onGroup} />
        <Breakdown key={by} lines={lines} by={by} />
      </div>
    </section>
  );
}
