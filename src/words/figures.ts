import type { PayoutCheck } from '../core/rules.ts';
import { formatAmount, formatMoney, formatPercent } from './format.ts';
import { joinSentences, sentence } from './sentences.ts';
import { t } from './t.ts';

/** The one format of multipliers: "2.00×", "1.4786×". */
export const times = (multiplier: string | number, maxDigits = 4): string =>
  t('commonTimes', formatAmount(String(multiplier), maxDigits));

export function payoutDetail(payout: Partial<PayoutCheck> & { currency?: string }): string | undefined {
  const { subject, step, shown, expected, difference, impliedReturn, table, currency } = payout;
  const isMultiplier = subject === 'multiplier' || subject === 'step';
  // Two amounts that differ past the eighth place must not look alike.
  const digits = Number(difference) < 1e-7 ? 18 : 8;
  const figure = (text?: string) =>
    text &&
    (isMultiplier
      ? times(text, Number(difference) < 1e-3 ? digits : undefined)
      : formatMoney(text, currency, digits));
  if (payout.status === 'short' && expected === undefined)
    return sentence('findingUnpaidDetail', figure(shown));
  const figures = sentence('findingPayoutDetail', figure(shown), figure(expected), figure(difference));
  return (
    joinSentences([
      figures && sentence('findingPayoutStep', step),
      figures,
      impliedReturn !== undefined &&
        impliedReturn > 0 &&
        t('findingPayoutReturn', formatPercent(impliedReturn / 100)),
      sentence('findingPayoutTable', table),
    ]) || undefined
  );
}
