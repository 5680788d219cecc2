import { type Line, netOf, roundsIn } from '../../../core/books/lines.ts';
import { formatMoney } from '../../../words/format.ts';

/** A net with its sign. Colour is kept for verdicts. */
export const formatNet = (net: string, currency?: string): string =>
  (Number(net) > 0 ? '+' : '') + formatMoney(net, currency);

/** False where no round has both its stake and its payout, so that a sum of 0 would be a guess. */
export const hasSums = (line: Line): boolean => roundsIn(line) > line.unpriced;

/** The exact figures, for programs. */
export const totalAttributes = (line: Line) => ({
  'data-currency': line.currency,
  'data-unpriced': line.unpriced,
  ...(hasSums(line) && { 'data-staked': line.staked, 'data-paid': line.paid, 'data-net': netOf(line) }),
});

/** A day of the books, as a time within it. */
export const noonOf = (day: string): number => new Date(`${day}T12:00`).getTime();
