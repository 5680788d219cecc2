import type { StatedRound } from '../../core/check-round.ts';
import { InputError } from '../input-error.ts';
import { gameIdOf } from '../names.ts';
import type { ReadOptions } from '../supplied.ts';
import type { Layout } from './header.ts';
import { hasListResult, isResultField } from './play.ts';
import { RoundReader } from './round-reader.ts';
import { isFilled, type Row } from './rows.ts';
import type { Table } from './table.ts';

/** A row whose cells do not line up with the header would put a wrong value under a name. */
function aligned(row: Row, { names, columns }: Layout, suppliedGame = ''): Row {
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
  const lastField = [...columns].find(([, index]) => index === last)?.[0];
  const isList = lastField && isResultField(lastField, game) && hasListResult(game);
  if (isList && extra.every((cell) => /^\s*\d{1,2}[\s"\]]*$/.test(cell))) {
    return { ...row, cells: [...cells.slice(0, last), [cells[last], ...extra].join(' ')] };
  }
  throw new InputError(
    `The row has ${cells.length} cells under ${names.length} column names. Put quotation marks around a value that holds the separator.`,
    line,
  );
}

/** A table's rounds, in one array for each piece of its text. */
export async function* readTable(table: Table, { supplied = {}, onNotice }: ReadOptions) {
  const { layout } = table;
  if (layout.clash) throw layout.clash;
  const reader = new RoundReader(table, supplied);
  for await (const rows of table.rows) {
    const rounds: StatedRound[] = [];
    for (const row of rows) {
      const round = reader.read(aligned(row, layout, supplied.game));
      if (round) rounds.push(round);
    }
    yield rounds;
  }
  for (const notice of reader.tally.notices()) onNotice?.(notice);
}
