import { ladderPricing } from '../payouts/ladder.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Terms } from './game.ts';
import { isWholeBetween } from './shapes/counting.ts';
import { NO_ROWS, type Rows, rowByRow } from './shapes/rows.ts';
import { levelSetting } from './shapes/settings.ts';

const LEVELS = new Map<string | undefined, Rows>([
  ['easy', { rows: 9, columns: 4, safe: 3 }],
  ['medium', { rows: 9, columns: 3, safe: 2 }],
  ['hard', { rows: 9, columns: 2, safe: 1 }],
  ['expert', { rows: 9, columns: 3, safe: 1 }],
  ['master', { rows: 9, columns: 4, safe: 1 }],
]);

const MOST_ROWS = 32;
const MOST_COLUMNS = 16;

type Level = 'difficulty' | 'layout';

export const levelOf = ({ difficulty, layout }: Terms<Level>): Rows =>
  layout ?? LEVELS.get(difficulty) ?? NO_ROWS;

const rows = rowByRow<Level, 'rows'>('rows', levelOf);

export const tower = {
  ...rows,
  problem(terms) {
    const { rows, columns, safe } = levelOf(terms);
    const isTower =
      isWholeBetween(rows, 1, MOST_ROWS) && columns <= MOST_COLUMNS && isWholeBetween(safe, 1, columns - 1);
    return isTower ? undefined : 'difficulty';
  },
  // A layout comes with whole rows, so one with a safe column too few has had a trap added.
  fits: (dealt, shown, draw, terms) =>
    rows.fits(dealt, shown, draw, terms) &&
    (!terms.layout || !shown.rows?.some(({ length }) => length !== terms.layout?.safe)),
  settings: [levelSetting(LEVELS), { name: 'picks', kind: 'list', decides: 'payout' }],
  board(terms, { first }) {
    const { rows, columns } = levelOf(terms);
    return { tiles: columns * rows, columns, first };
  },
  pricing: ladderPricing(rows.ladder),
} satisfies Game<Level | 'picks', 'rows', DrawOf<'sample'>>;
