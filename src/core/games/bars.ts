import type { Row } from '../payouts/prizes.ts';
import { combine, isNear, lazily, tidy } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Terms } from './game.ts';
import { alike, join, listOf, printList } from './shapes/code.ts';
import {
  areBetween,
  countDistinct,
  hasItems,
  isWholeBetween,
  productOf,
  repeat,
  startsWith,
  sumOf,
} from './shapes/counting.ts';
import { asDecimals } from './shapes/notation.ts';
import { type Pay, withPay } from './shapes/pay.ts';
import { atLevel, levelSetting } from './shapes/settings.ts';
import { tablesByLevel } from './shapes/weighted.ts';

type Term = 'difficulty' | 'tileCount' | 'picks';
/** What a tile is worth: its row of the table, shared among the `count` tiles picked. */
type Share = (row: number, count: number) => number;

export const TILES = 30;
const MOST_PICKS = 5;

/** Each row with its chance in percent. From Kyran121/provably-fair-verifierform-stake. */
// biome-ignore format: a level reads best as one line
const TABLES = tablesByLevel({
  easy: [[0.4, 35], [0.6, 35], [1.2, 15], [1.5, 8], [3, 5], [9, 2]],
  medium: [[0.3, 35], [0.6, 35], [1.2, 15], [1.4, 10], [3, 3], [6, 1.5], [33, 0.5]],
  hard: [[0.1, 47], [0.3, 31], [1.2, 12], [2.4, 6], [6, 3], [12, 0.8], [75, 0.18], [705, 0.02]],
  expert: [[0, 50], [0.2, 40], [1.5, 6], [6, 2.5], [9, 1], [30, 0.4], [150, 0.08], [1200, 0.015], [3000, 0.005]],
});

// How the server rounds is unknown. The calculator cuts in binary arithmetic, where 1.4 ÷ 5 comes to 0.27.
const exact: Share = (row, count) => row / count;
const cut: Share = (row, count) => Math.floor(tidy((row / count) * 100)) / 100;
const calculated: Share = (row, count) => Math.floor((row / count) * 100) / 100;

const countOf = ({ tileCount, picks }: Terms<Term>): number => tileCount ?? picks?.length ?? 0;

function problem(terms: Terms<Term>): Term | undefined {
  const { difficulty, picks } = terms;
  if (!TABLES.has(difficulty)) return 'difficulty';
  if (!isWholeBetween(countOf(terms), 1, MOST_PICKS)) return 'tileCount';
  const arePicks = countDistinct(picks) === picks?.length && picks.length === countOf(terms);
  return !picks || (arePicks && areBetween(picks, 0, TILES - 1)) ? undefined : 'picks';
}

/** The row of the table that a tile with this multiplier has. */
function rowOf(shown: number | undefined, terms: Terms<Term>): Row<number> | undefined {
  const isShown = (row: number) =>
    [exact, cut, calculated].some((share) => isNear(share(row, countOf(terms)), shown ?? -1));
  return atLevel(TABLES, terms).rows.find(([row]) => isShown(row));
}

function chanceOf(shown: readonly number[], terms: Terms<Term>): number {
  const table = atLevel(TABLES, terms);
  const rows = shown.map((tile) => rowOf(tile, terms)?.[0]);
  return productOf(rows.map((row) => table.chanceOf((value) => value === row)));
}

function payBy(share: Share): Pay<Term, 'multipliers'> {
  const prizes = lazily((difficulty: string, count: number) => {
    const tile = atLevel(TABLES, { difficulty }).rows.map(
      ([row, chance]) => [share(row, count), chance] as const,
    );
    return combine(
      repeat(count, () => tile),
      (a, b) => a + b,
    );
  });
  return {
    prize(terms, { multipliers = [] }) {
      if (!terms.picks || problem(terms)) return undefined;
      const rows = terms.picks.map((tile) => rowOf(multipliers[tile], terms)?.[0] ?? Number.NaN);
      const paid = sumOf(rows.map((row) => share(row, rows.length)));
      return Number.isNaN(paid) ? undefined : tidy(paid);
    },
    prizes: (terms) => (problem(terms) ? undefined : prizes(terms.difficulty ?? '', countOf(terms))),
  };
}

/** Every tile gets a multiplier, and the picked ones are added up. */
export const bars = withPay<Term, 'multipliers', DrawOf<'each'>>(
  {
    draws: ['each'],
    result: 'multipliers',
    settings: [
      levelSetting(TABLES),
      { name: 'tileCount', kind: 'number', min: 1, max: MOST_PICKS, initial: 1, decides: 'outcome' },
      { name: 'picks', kind: 'list', decides: 'payout' },
    ],
    problem,
    deal(stream, draw, terms) {
      const tile = () => {
        const row = atLevel(TABLES, terms).pick(stream, draw);
        const worth = calculated(row, countOf(terms));
        if (stream.trace) stream.note({ gives: worth, formula: `${row} ÷ ${countOf(terms)} = ${worth}` });
        return worth;
      };
      return { multipliers: repeat(TILES, tile) };
    },
    shows: ({ multipliers }) => hasItems(multipliers),
    fits: (dealt, shown, _draw, terms) =>
      startsWith(dealt.multipliers, shown.multipliers, (a, b) => rowOf(a, terms) === rowOf(b, terms)),
    canGive: ({ multipliers = [] }, terms) =>
      multipliers.length <= TILES && multipliers.every((tile) => rowOf(tile, terms)),
    falseFitChance: ({ multipliers = [] }, terms) => chanceOf(multipliers, terms),
    notation: asDecimals('multipliers'),
    program: (terms, draw) =>
      join(
        '\n\n',
        atLevel(TABLES, terms).code('pick', draw),
        printList('multipliers', listOf(TILES, alike(`math.floor(pick() / ${countOf(terms)} * 100) / 100`))),
      ),
  },
  payBy(exact),
  payBy(cut),
  payBy(calculated),
);
