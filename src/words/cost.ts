import type { Owed } from '../core/audit/report.ts';
import type { Cost } from '../core/cost.ts';
import { differenceDetail } from './difference.ts';
import { formatMoney } from './format.ts';
import { formatList } from './list.ts';
import { joinSentences, sentence } from './sentences.ts';
import { plural, t } from './t.ts';

type Column = 'owed' | 'gained';

/** Dollars, euros, and the coins that follow the dollar. */
const COUNTED_IN_CENTS = /^(usd[tc]?|busd|dai|eur)$/i;

/** "79.89 USDT", and never more than is owed. Any other coin, and an amount below 1, keeps its eight places. */
export function formatCost(amount: string, currency = ''): string {
  const isInCents = COUNTED_IN_CENTS.test(currency) && Number(amount) >= 1;
  return formatMoney(isInCents ? amount.replace(/(?<=\.\d\d)\d+$/, '') : amount, currency);
}

const listOf = ({ amounts }: Owed, column: Column): string | undefined =>
  formatList(
    amounts.filter((one) => one[column] !== '0').map((one) => formatCost(one[column], one.currency)),
    'and',
  ) || undefined;

/** "82.90 USDT", or "at least 82.90 USDT and 0.001 BTC". Undefined if no amount is known to be owed. */
export function owedAmount(owed: Owed | undefined): string | undefined {
  const amounts = owed && listOf(owed, 'owed');
  return amounts && owed.unknown > 0 ? t('costAtLeast', amounts) : amounts;
}

/** What other wrong rounds paid too much, if any did. */
export const gainedAmount = (owed: Owed): string | undefined => listOf(owed, 'gained');

/** The sum of some mismatches, in a sentence or two. */
export function owedText(owed: Owed | undefined): string | undefined {
  if (!owed) return undefined;
  const cost = sentence('costSum', owedAmount(owed)) ?? t(owed.unknown > 0 ? 'costUnknown' : 'costNothing');
  const hasOthers = owedAmount(owed) !== undefined || owed.unknown > 0;
  return joinSentences([cost, sentence(hasOthers ? 'costSumGained' : 'costGained', gainedAmount(owed))]);
}

function safePicks({ lostOn, safe }: NonNullable<Cost['picks']>): string {
  if (safe < lostOn) return plural('costSafeBefore', safe);
  const ordinal = safe === lostOn ? t('costOrdinals').split(' ')[lostOn - 1] : undefined;
  return ordinal ? t('costSafePick', ordinal) : t('costSafePicks', safe);
}

/** What happened in one round, and what that cost. */
export function costText(cost: Cost): string {
  const { cause, currency, paid, due, owed, gained, isLeast, usual, wins, picks, stake } = cost;
  // Figures that are set against each other keep their places, or they would not add up.
  const format = Number(paid) > 0 ? formatMoney : formatCost;
  const money = (amount: string | undefined): string | undefined => amount && format(amount, currency);
  const least = (amount: string | undefined): string | undefined =>
    isLeast ? sentence('costAtLeast', money(amount)) : money(amount);
  const unknown = sentence('costUsual', money(usual)) ?? t('costUnknown');
  if (stake)
    return joinSentences([
      differenceDetail(stake),
      Number(due) > 0 && sentence('costDueAsSent', least(due)),
      unknown,
    ]);
  if (picks && owed !== '0') {
    const worth = sentence('costCashOut', money(due)) ?? unknown;
    return joinSentences([
      safePicks(picks),
      worth,
      Number(paid) > 0 && sentence('costPaidInstead', money(paid)),
    ]);
  }
  if (owed === undefined) return joinSentences([wins && Number(paid) === 0 && t('costWon'), unknown]);
  if (owed === '0') return sentence('costGained', money(gained)) ?? t('costNothing');
  const should = cause === 'terms' ? 'costDueAsSent' : cause === 'result' ? 'costDueBySeeds' : 'costDue';
  if (Number(paid) === 0) return joinSentences([sentence(should, least(due)), t('costPaidNothing')]);
  return joinSentences([sentence(should, least(due)), sentence('costPaidShort', money(paid), least(owed))]);
}
