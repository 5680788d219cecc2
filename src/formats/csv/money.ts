import Big from 'big.js';
import * as v from 'valibot';
import { type StatedRound, settingsOf } from '../../core/check-round.ts';
import { DecimalSchema } from '../../core/play.ts';
import { rulesFor } from '../../sites/rules.ts';
import type { Field } from '../field-names.ts';
import type { NoticeTally } from '../notice-tally.ts';
import type { Cells } from './cells.ts';

/** How a spreadsheet shows a very small or large number, with all but a few digits gone. */
const ROUNDED = /^\d([.,]\d{1,5})?E[+-]\d\d$/;

export const MONEY_FIELDS = ['amount', 'payout', 'multiplier'] as const;

/** Some histories call the multiplier "Payout", and write it as `2.00×`. */
const TIMES = /[x×]/i;

/** A cell formatted to a few decimals is saved that way. */
const FEW_DECIMALS = /^\d+\.(\d{2,7})$/;

/** A payout that is short only as the right one would be once rounded for display proves nothing. */
function isRoundedForDisplay(round: StatedRound): boolean {
  const { payout = '' } = round;
  const places = FEW_DECIMALS.exec(payout)?.[1]?.length;
  if (places === undefined || Number(payout) === 0) return false;
  const rule = rulesFor(round.site)?.games[round.game]?.payout;
  const { status, subject, expected } = rule?.check({ ...round, params: settingsOf(round) }) ?? {};
  return status === 'short' && subject === 'payout' && new Big(expected ?? 0).round(places).eq(payout);
}

function noteRounding(cells: Cells, notices: NoticeTally, field: Field): void {
  notices.add('rounded', cells.row.line, () =>
    cells.describe(field, 'may have been rounded by a spreadsheet, and is not checked.'),
  );
}

export function readMoney(cells: Cells, notices: NoticeTally, round: StatedRound): void {
  for (const field of MONEY_FIELDS) {
    const decimal = cells.decimal(field);
    if (decimal === undefined) continue;
    if (!v.is(DecimalSchema, decimal)) throw cells.fault(field, 'has too many digits.');
    if (ROUNDED.test(cells.raw(field).trim()) && Number(decimal) !== 0) {
      noteRounding(cells, notices, field);
    } else round[field === 'payout' && TIMES.test(cells.raw(field)) ? 'multiplier' : field] = decimal;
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
