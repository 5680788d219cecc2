import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { DecimalSchema } from '../../core/play.ts';
import { isRoundedForDisplay, payoutCheckOf } from '../display-rounding.ts';
import type { Field } from '../field-names.ts';
import { unlessRefused } from '../input-error.ts';
import type { NoticeTally } from '../notice-tally.ts';
import type { Cells } from './cells.ts';

/** How a spreadsheet shows a very small or large number, with all but a few digits gone. */
const ROUNDED = /^\d([.,]\d{1,5})?E[+-]\d\d$/;

export const MONEY_FIELDS = ['amount', 'payout', 'multiplier'] as const;

/** Some histories call the multiplier "Payout", and write it as `2.00×`. */
const TIMES = /[x×]/i;

function noteRounding(cells: Cells, notices: NoticeTally, field: Field): void {
  notices.add('rounded', cells.row.line, () =>
    cells.describe(field, 'may have been rounded by a spreadsheet, and is not checked.'),
  );
}

/** Beside a column named Stake or Wager, Payout may be the multiplier with no sign of it. */
const paysAsMultiplier = (round: StatedRound): boolean =>
  payoutCheckOf(round)?.status === 'short' && payoutCheckOf({ ...round, amount: '1' })?.status === 'match';

export function readMoney(
  cells: Cells,
  notices: NoticeTally,
  round: StatedRound,
  isAmountLikely: boolean,
): void {
  for (const field of MONEY_FIELDS) {
    // A column that we only took for the stake is no reason to refuse a file.
    const decimal =
      field === 'amount' && isAmountLikely ? unlessRefused(() => cells.decimal(field)) : cells.decimal(field);
    if (decimal === undefined) continue;
    if (!v.is(DecimalSchema, decimal)) throw cells.fault(field, 'has too many digits.');
    if (ROUNDED.test(cells.raw(field).trim()) && Number(decimal) !== 0) {
      noteRounding(cells, notices, field);
    } else round[field === 'payout' && TIMES.test(cells.raw(field)) ? 'multiplier' : field] = decimal;
  }
  if (isAmountLikely && paysAsMultiplier(round)) {
    round.multiplier ??= round.payout;
    round.payout = undefined;
  }
  if (isRoundedForDisplay(round)) {
    round.payout = undefined;
    noteRounding(cells, notices, 'payout');
  }
  const steps = cells.text('steps')?.replaceAll(',', '.').split(/\s+/);
  if (steps) {
    if (steps.length > 128 || !steps.every((step) => v.is(DecimalSchema, step))) {
      throw cells.fault('steps', 'is not a list of multipliers separated by spaces.');
    }
    round.steps = steps;
  }
}
