import { isWonClimb } from '../../payouts/ladder.ts';
import type { Climb, Ladder } from '../../rules.ts';
import { allowForBias, drawSample } from '../../schemes/sample.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import type { Game, Result, Term, Terms } from '../game.ts';
import { alike, assign, code, join, listOf, printList, rowFunction } from './code.ts';
import { areBetween, choose, containsAll, countDistinct, hasItems, repeat } from './counting.ts';
import { asLists, type FieldOf } from './notation.ts';

/** So many rows, in each of which `safe` of the `columns` win. All are 0 for unknown settings. */
export interface Rows {
  rows: number;
  columns: number;
  safe: number;
}

export const NO_ROWS: Rows = { rows: 0, columns: 0, safe: 0 };

/** The player picks a column in each row until one is not safe. Each row's safe columns are drawn afresh. */
export function rowByRow<T extends Term, R extends FieldOf<number[][]>>(
  field: R,
  sizeOf: (terms: Terms<T>) => Rows,
): Game<T | 'picks', R, DrawOf<'sample'>> & { ladder: Ladder } {
  const rowsIn = (result: Result<R>): number[][] => result[field] ?? [];

  function climb(terms: Terms<T | 'picks'>, result: Result<R>): Climb | undefined {
    const { picks }: Terms<'picks'> = terms;
    if (!hasItems(picks)) return undefined;
    const rows = rowsIn(result);
    const fatal = picks.findIndex((column, row) => !rows[row]?.includes(column));
    if (fatal < 0) return { safe: picks.length, fell: false };
    // Only a whole row shows that the pick was not among its safe columns.
    return rows[fatal]?.length === sizeOf(terms).safe ? { safe: fatal, fell: true } : undefined;
  }

  return {
    draws: ['sample'],
    result: field,
    settings: [],
    deal(stream, draw, terms) {
      const { rows, columns, safe } = sizeOf(terms);
      const dealt = repeat(rows, (row) => {
        if (draw.byRow) stream.startRow(row);
        if (!draw.traps) return drawSample(stream, draw, columns, safe);
        const traps = drawSample(stream, draw, columns, columns - safe);
        return repeat(columns, (place) => draw.first + place).filter((column) => !traps.includes(column));
      });
      return { [field]: dealt } as Result<R>;
    },
    shows: (shown) => rowsIn(shown).some(hasItems),
    // A row may show only some of its safe columns, such as the one that was picked.
    fits: (dealt, shown) =>
      rowsIn(shown).every(
        (row, i) => countDistinct(row) === row.length && containsAll(rowsIn(dealt)[i] ?? [], row),
      ),
    canGive(shown, terms, { first }) {
      const { rows, columns, safe } = sizeOf(terms);
      const isRow = (row: number[]) =>
        row.length <= safe &&
        countDistinct(row) === row.length &&
        areBetween(row, first, first + columns - 1);
      return rowsIn(shown).length <= rows && rowsIn(shown).every(isRow);
    },
    falseFitChance(shown, terms, spec) {
      const { safe, columns } = sizeOf(terms);
      return rowsIn(shown)
        .filter(hasItems)
        .reduce((chance, row) => {
          const seen = Math.min(row.length, safe);
          const drawn = spec.draw.traps ? columns - safe : safe;
          return chance * allowForBias(choose(safe, seen) / choose(columns, seen), spec, columns, drawn);
        }, 1);
    },
    choices: { term: 'picks' },
    climb,
    ladder: {
      height: (terms) => sizeOf(terms).rows,
      choices: (terms) => sizeOf(terms).columns,
      safeChoices: (terms) => sizeOf(terms).safe,
      asked: ({ picks }) => picks?.length,
      climb,
    },
    wins: (terms, result) => isWonClimb(climb(terms, result)),
    notation: asLists(field),
    program(terms, { traps, byRow, first }) {
      const { rows, columns, safe } = sizeOf(terms);
      const drawn = alike(`draw(${columns}, ${traps ? columns - safe : safe})`);
      if (!traps && !byRow) return printList(field, listOf(rows, drawn));
      const all = `[${repeat(columns, (place) => first + place).join(', ')}]`;
      const others = code(
        `[column for column in ${all} if column not in traps]`,
        `${all}.filter((column) => !traps.includes(column))`,
      );
      return join(
        '\n',
        rowFunction('safe', byRow, traps === true && assign('traps', drawn), traps ? others : drawn),
        printList(field, listOf(rows, alike('safe(i)'))),
      );
    },
  };
}
