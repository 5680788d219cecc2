import { InputError } from '../input-error.ts';
import { MAX_LINE_LENGTH } from '../limits.ts';
import { parseStream } from './parse-stream.ts';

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
  let line = 1;
  /** Counted in characters from the first row. */
  let [received, parsed] = [0, 0];
  let isQuoted = false;

  // A title may hold a stray quotation mark, so what is above the rows is not parsed.
  async function* belowHeader() {
    for await (let piece of text) {
      for (; line <= headerLine && piece.includes('\n'); line++) {
        piece = piece.slice(piece.indexOf('\n') + 1);
        received = 0;
      }
      received += piece.length;
      // Only between quotation marks can a cell hold a line break.
      isQuoted ||= piece.includes('"');
      if (line > headerLine) yield piece;
      if (received - parsed > MAX_LINE_LENGTH) throw tooLong(line);
    }
  }

  for await (const { data, errors, meta, isLast } of parseStream(belowHeader(), delimiter)) {
    const mayBeLong = received - parsed > MAX_LINE_LENGTH;
    const rows: Row[] = [];
    for (const [index, cells] of data.entries()) {
      if (index === errors[0]?.row) {
        throw new InputError('A quotation mark is misplaced or never closed. The file may be cut off.', line);
      }
      if (mayBeLong && cells.join().length > MAX_LINE_LENGTH) throw tooLong(line);
      if (cells.some(isFilled)) rows.push({ cells, line, unended: isLast });
      line += isQuoted ? linesOf(cells) : 1;
    }
    parsed = meta.cursor;
    yield rows;
  }
}
