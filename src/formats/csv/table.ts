import { MAX_PREAMBLE_LENGTH } from '../limits.ts';
import { peek, peekPastFault } from '../peek.ts';
import type { Supplied } from '../supplied.ts';
import { withPlainLineBreaks } from '../text.ts';
import { layoutOf } from './columns.ts';
import { type Dialect, dialectOf } from './dialects.ts';
import { findHeader, type Layout, widestLine } from './header.ts';
import { type Row, readRows } from './rows.ts';

/** How many rows are looked at first, to learn what the columns hold and how the file writes numbers and dates. */
const SAMPLE_ROWS = 1000;

/** A CSV or a sheet whose columns have their meanings, and whose rows are yet to be read. */
export interface Table {
  layout: Layout;
  dialect: Dialect | undefined;
  sample: Row[];
  rows: AsyncIterable<Row[]>;
  /** Of a workbook: the sheet that this is, and all of them. */
  sheet?: string;
  sheets?: string[];
}

/** Undefined if the text has no row of column names near its start. With `byAnyNames`, they need not be known ones. */
export async function openTable(
  text: AsyncIterable<string> | Iterable<string>,
  supplied: Supplied,
  byAnyNames: boolean,
): Promise<Table | undefined> {
  const { head, all } = await peek(withPlainLineBreaks(text), MAX_PREAMBLE_LENGTH);
  const start = head.join('').slice(0, MAX_PREAMBLE_LENGTH);
  const header = findHeader(start, supplied) ?? (byAnyNames ? widestLine(start) : undefined);
  if (!header) return undefined;
  const rows = await peekPastFault(readRows(all, header.delimiter, header.line), SAMPLE_ROWS);
  const sample = rows.head.flat().slice(0, SAMPLE_ROWS);
  const dialect = dialectOf(header);
  return { layout: layoutOf(header, sample, supplied, dialect?.columns), dialect, sample, rows: rows.all };
}
