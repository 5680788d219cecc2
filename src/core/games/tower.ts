import type { Outcome, Params } from '../play.ts';
import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { choose, containsAll, countDistinct, hasItems } from './counting.ts';
import { type Climb, type Game, isWonClimb } from './game.ts';

export const TOWER_ROWS = 9;

const LEVELS = new Map([
  ['easy', { safe: 3, columns: 4 }],
  ['medium', { safe: 2, columns: 3 }],
  ['hard', { safe: 1, columns: 2 }],
  ['expert', { safe: 1, columns: 3 }],
  ['master', { safe: 1, columns: 4 }],
]);
const NO_LEVEL = { safe: 0, columns: 0 };

/** How many of a row's columns are safe. Both are 0 for an unknown difficulty. */
export const levelOf = ({ difficulty = '' }: Params) => LEVELS.get(difficulty) ?? NO_LEVEL;

export function climbTower(params: Params, { rows = [] }: Outcome): Climb | undefined {
  if (!hasItems(params.picks)) return undefined;
  const fatal = params.picks.findIndex((column, row) => !rows[row]?.includes(column));
  if (fatal < 0) return { safe: params.picks.length, fell: false };
  // Only a whole row shows that the pick was not among its safe columns.
  return rows[fatal]?.length === levelOf(params).safe ? { safe: fatal, fell: true } : undefined;
}

export const tower: Game<DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'rows',
  settings: [
    { name: 'difficulty', kind: 'choice', values: [...LEVELS.keys()], initial: 'easy', decides: 'outcome' },
    { name: 'picks', kind: 'list', decides: 'payout' },
  ],
  problem: (params) => (levelOf(params) === NO_LEVEL ? 'difficulty' : undefined),
  board(params, { first }) {
    const { columns } = levelOf(params);
    return { tiles: columns * TOWER_ROWS, columns, first };
  },
  deal(stream, draw, params) {
    const { safe, columns } = levelOf(params);
    return { rows: Array.from({ length: TOWER_ROWS }, () => drawSample(stream, draw, columns, safe)) };
  },
  shows: (shown) => shown.rows?.some(hasItems) === true,
  // A row may show only some of its safe columns, such as the one that was picked.
  fits: (dealt, { rows = [] }) =>
    rows.every((row, i) => countDistinct(row) === row.length && containsAll(dealt.rows?.[i] ?? [], row)),
  climb: climbTower,
  wins: (params, outcome) => isWonClimb(climbTower(params, outcome)),
  luck({ rows = [] }, params, spec) {
    const { safe, columns } = levelOf(params);
    return rows.filter(hasItems).reduce((chance, row) => {
      const seen = Math.min(row.length, safe);
      return chance * allowForBias(choose(safe, seen) / choose(columns, seen), spec, columns, safe);
    }, 1);
  },
};
