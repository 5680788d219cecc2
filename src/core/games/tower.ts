import { ladderPricing } from '../payouts/ladder.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Terms } from './game.ts';
import { NO_ROWS, type Rows, rowByRow } from './shapes/rows.ts';
import { byLevel, levelSetting } from './shapes/settings.ts';

const LEVELS = new Map<string | undefined, Rows>([
  ['easy', { rows: 9, columns: 4, safe: 3 }],
  ['medium', { rows: 9, columns: 3, safe: 2 }],
  ['hard', { rows: 9, columns: 2, safe: 1 }],
  ['expert', { rows: 9, columns: 3, safe: 1 }],
  ['master', { rows: 9, columns: 4, safe: 1 }],
]);

export const levelOf = ({ difficulty }: Terms<'difficulty'>): Rows => LEVELS.get(difficulty) ?? NO_ROWS;

const rows = rowByRow<'difficulty', 'rows'>('rows', levelOf);

export const tower = {
  ...rows,
  ...byLevel(LEVELS),
  settings: [levelSetting(LEVELS), { name: 'picks', kind: 'list', decides: 'payout' }],
  board(terms, { first }) {
    const { rows, columns } = levelOf(terms);
    return { tiles: columns * rows, columns, first };
  },
  pricing: ladderPricing(rows.ladder),
} satisfies Game<'difficulty' | 'picks', 'rows', DrawOf<'sample'>>;
