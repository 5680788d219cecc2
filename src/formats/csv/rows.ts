import Papa from 'papaparse';
import { InputError } from '../input-error.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';

export interface Row {
  cells: string[];
  /** The line of the file on which the row starts, from 1. */
  line: number;
  /** No line break follows, so the file may have been cut here. */
  unended: boolean;
}

export const isFilled = (cell: string): boolean => cell.trim() !== '';

function linesOf(cells: string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes('\n')) lines += cell.split('\n').length - 1;
  return lines;
}

function tooLong(line: number): InputError {
  return new InputError(
    `The row is longer than ${MAX_LINE_LENGTH.toLocaleString('en')} characters, or a quotation mark in it is never closed.`,
    line,
  );
}

/** The rows below line `headerLine` that hold anything, a piece of the text at a time. */
export async function* readRows(
  text: AsyncIterable<string>,
  delimiter: string,
  headerLine: number,
): AsyncGenerator<Row[]> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  let pending = '';
  let line = 1;

  // A title may hold a stray quotation mark, so what is above the rows is not parsed.
  function skipPreamble() {
    while (line <= headerLine && pending.includes('\n')) {
      pending = pending.slice(pending.indexOf('\n') + 1);
      line++;
    }
  }

  function take(unended: boolean): Row[] {
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(pending, 0, !unended);
    // Only between quotation marks can a cell hold a line break.
    const isQuoted = pending.includes('"');
    const rows: Row[] = [];
    for (const [index, cells] of data.entries()) {
      if (index === errors[0]?.row) {
        throw new InputError('A quotation mark is misplaced or never closed. The file may be cut off.', line);
      }
      if (pending.length > MAX_LINE_LENGTH && cells.join().length > MAX_LINE_LENGTH) throw tooLong(line);
      if (cells.some(isFilled)) rows.push({ cells, line, unended });
      line += isQuoted ? linesOf(cells) : 1;
    }
    pending = pending.slice(meta.cursor);
    if (pending.length > MAX_LINE_LENGTH) throw tooLong(line);
    return rows;
  }

  for await (const piece of text) {
    pending += piece;
    skipPreamble();
    if (line > headerLine && piece.includes('\n')) yield take(false);
    else if (pending.length > MAX_LINE_LENGTH) throw tooLong(line);
  }
  if (line > headerLine) yield take(true);
}
