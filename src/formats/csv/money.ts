import * as v from 'valibot';
import { DecimalSchema, type Play } from '../../core/play.ts';
import type { NoticeTally } from '../notice-tally.ts';
import type { Cells } from './cells.ts';

/** How a spreadsheet shows a very small or large number, with all but a few digits gone. */
const ROUNDED = /^\d([.,]\d{1,5})?E[+-]\d\d$/;

export const MONEY_FIELDS = ['amount', 'payout', 'multiplier'] as const;

export function readMoney(cells: Cells, notices: NoticeTally, play: Play): void {
  for (const field of MONEY_FIELDS) {
    const decimal = cells.decimal(field);
    if (decimal === undefined) continue;
    if (!v.is(DecimalSchema, decimal)) throw cells.fault(field, 'has too many digits.');
    if (ROUNDED.test(cells.raw(field).trim()) && Number(decimal) !== 0) {
      notices.add('rounded', cells.row.line, () =>
        cells.describe(field, 'may have been rounded by a spreadsheet, so the payout is not checked.'),
      );
    } else play[field] = decimal;
  }
  const steps = cells.text('steps')?.replaceAll(',', '.').split(/\s+/);
  if (steps) {
    if (steps.length > 128 || !steps.every((step) => v.is(DecimalSchema, step))) {
      throw cells.fault('steps', 'is not a list of multipliers separated by spaces.');
    }
    play.steps = steps;
  }
}
