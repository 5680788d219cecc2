import type { Session } from '../../store/session.ts';

/**
 * A session's sums to show, and how many rounds are in none. A currency whose rounds all lack their amounts is left
 * out, since its sums of 0 would read as breaking even. A free bet that won is a sum: staked 0, paid 2.
 */
export function moneyOf({ money = [] }: Session) {
  return {
    sums: money.filter(({ staked, paid, unpriced }) => unpriced === 0 || staked !== '0' || paid !== '0'),
    unpriced: money.reduce((count, { unpriced }) => count + unpriced, 0),
  };
}
