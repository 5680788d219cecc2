import type { StatedRound } from '../../core/check-round.ts';
import { fieldOf } from '../field-names.ts';
import { InputError } from '../input-error.ts';
import { MAX_PREAMBLE_LENGTH } from '../limits.ts';
import { gameIdOf } from '../names.ts';
import { peek } from '../peek.ts';
import type { ReadOptions } from '../supplied.ts';
import { withPlainLineBreaks } from '../text.ts';
import { duckDiceDialect } from './duckdice.ts';
import { findHeader, type Header } from './header.ts';
import { hasListResult, isResultField } from './play.ts';
import { RoundReader } from './round-reader.ts';
import { isFilled, type Row, readRows } from './rows.ts';

/** How many rows are looked at first, to learn whether the file writes decimal points or commas. */
const STYLE_ROWS = 1000;

/** A row whose cells do not line up with the header would put a wrong value under a name. */
function aligned(row: Row, { names, columns }: Header, suppliedGame = ''): Row {
  const { cells, line } = row;
  if (cells.length === names.length) return row;
  if (cells.length < names.length) {
    // A typed row may leave out its empty last cells, and a note below the rows has only one.
    if (!row.unended || (cells.length === 1 && cells[0]?.includes(' '))) return row;
    throw new InputError(
      `The last row has ${cells.length} of ${names.length} cells. The file seems to be cut off.`,
      line,
    );
  }
  const last = names.length - 1;
  const extra = cells.slice(last + 1).filter(isFilled);
  if (extra.length === 0) return row;
  const game = gameIdOf(cells[columns.get('game') ?? -1] || suppliedGame);
  const lastField = fieldOf(names[last] ?? '');
  const isList = lastField && isResultField(lastField, game) && hasListResult(game);
  if (isList && extra.every((cell) => /^\s*\d{1,2}[\s"\]]*$/.test(cell))) {
    return { ...row, cells: [...cells.slice(0, last), [cells[last], ...extra].join(' ')] };
  }
  throw new InputError(
    `The row has ${cells.length} cells under ${names.length} column names. Put quotation marks around a value that holds the separator.`,
    line,
  );
}

async function* roundsUnder(
  header: Header,
  text: AsyncIterable<string>,
  { supplied = {}, onNotice }: ReadOptions,
) {
  const dialect = duckDiceDialect(header);
  const reader = new RoundReader(dialect?.header ?? header, supplied);
  const { head, all } = await peek(readRows(text, header.delimiter, header.line), STYLE_ROWS);
  if (!dialect) for (const row of head.flat().slice(0, STYLE_ROWS)) reader.learnStyle(row);

  for await (const rows of all) {
    const rounds: StatedRound[] = [];
    for (const row of rows) {
      const whole = aligned(row, header, supplied.game);
      const round = reader.read(dialect ? dialect.translate(whole) : whole);
      if (round) rounds.push(round);
    }
    yield rounds;
  }
  for (const notice of reader.tally.notices()) onNotice?.(notice);
}

/** The rounds of a CSV, or undefined if the text has no row of column names near its start. */
export async function readCsv(
  text: AsyncIterable<string>,
  options: ReadOptions = {},
): Promise<AsyncIterable<StatedRound[]> | undefined> {
  const { head, all } = await peek(withPlainLineBreaks(text), MAX_PREAMBLE_LENGTH);
  const header = findHeader(head.join('').slice(0, MAX_PREAMBLE_LENGTH));
  return header && roundsUnder(header, all, options);
}
