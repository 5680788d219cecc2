import type { NoticeTally } from '../notice-tally.ts';
import { type DateOrder, isSwappable, timeOf } from '../time.ts';
import type { Cells } from './cells.ts';

/** A row's time, which may be spread over a column of dates and one of hours. */
export function timeText(cells: Cells): string | undefined {
  const date = cells.text('at');
  const clock = date && cells.text('clock');
  return date && clock && date.includes(':') !== clock.includes(':') ? `${date} ${clock}` : date;
}

export function readTime(
  cells: Cells,
  notices: NoticeTally,
  order: DateOrder | undefined,
): number | undefined {
  const text = timeText(cells);
  if (text === undefined) return undefined;
  const time = timeOf(text, order) ?? timeOf(cells.text('at'), order);
  if (time !== undefined) return time;
  const lacks = !order && isSwappable(text) ? 'dateOrder' : undefined;
  const problem = lacks ? 'may have the day or the month first' : 'is not a date that can be read';
  notices.add(problem, cells.row.line, () => cells.describe('at', `${problem}, and was left out.`), lacks);
  return undefined;
}
