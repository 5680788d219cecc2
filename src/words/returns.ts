import { type BelowClaim, type EdgeEveryStep, gapCosts } from '../core/returns/report.ts';
import { formatCost } from './cost.ts';
import { formatPercent } from './format.ts';
import { formatList } from './list.ts';
import { gameName } from './names.ts';
import { type Sentences, sentence } from './sentences.ts';
import { t } from './t.ts';

export const formatReturn = (percent: number | string): string => formatPercent(Number(percent) / 100);

function gapCost(data: BelowClaim | EdgeEveryStep): string | undefined {
  const amounts = gapCosts(data).map(({ amount, currency }) => formatCost(amount, currency));
  return sentence('oddsGapCost', formatList(amounts, 'and') || undefined);
}

export const belowClaimDetail = (data: BelowClaim): Sentences => [
  t(
    data.isAtMost ? 'oddsBelowAtMost' : 'oddsBelowDetail',
    gameName(data.game),
    formatReturn(data.percent),
    formatReturn(data.claim),
  ),
  gapCost(data),
];

export const everyStepDetail = (data: EdgeEveryStep): Sentences => [
  t(
    'oddsEveryStepDetail',
    gameName(data.game),
    formatReturn(data.first),
    formatReturn(data.percent),
    data.step,
  ),
  gapCost(data),
];
