import { hasSums, type Line, netOf } from '../../../core/books/lines.ts';

/** The exact figures, for programs. */
export const totalAttributes = (line: Line) => ({
  'data-currency': line.currency,
  'data-unpriced': line.unpriced,
  ...(hasSums(line) && { 'data-staked': line.staked, 'data-paid': line.paid, 'data-net': netOf(line) }),
});
