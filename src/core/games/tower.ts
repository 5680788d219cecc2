import { isWonClimb, ladderPricing } from '../payouts/ladder.ts';
import type { Pricing } from '../payouts/pricing.ts';
import type { Ladder } from '../rules.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Result, Terms } from './game.ts';
import { isWholeBetween } from './shapes/counting.ts';
import { NO_ROWS, type Rows, rowByRow } from './shapes/rows.ts';
import { type Levels, levelSetting } from './shapes/settings.ts';

const LEVELS: Levels<Rows> = new Map([
  ['easy', { rows: 9, columns: 4, safe: 3 }],
  ['medium', { rows: 9, columns: 3, safe: 2 }],
  ['hard', { rows: 9, columns: 2, safe: 1 }],
  ['expert', { rows: 9, columns: 3, safe: 1 }],
  ['master', { rows: 9, columns: 4, safe: 1 }],
]);

const MOST_ROWS = 32;
const MOST_COLUMNS = 16;

type Level = 'difficulty' | 'layout';
type Tower = Game<Level | 'picks', 'rows' | 'trap', DrawOf<'sample'>> & { ladder: Ladder; pricing: Pricing };

export const levelOf = ({ difficulty, layout }: Terms<Level>, levels = LEVELS): Rows =>
  layout ?? levels.get(difficulty) ?? NO_ROWS;

const isTrapOnBoard = ({ rows = [], trap }: Result<'rows' | 'trap'>, size: Rows, first: number): boolean =>
  trap === undefined || (rows.length < size.rows && isWholeBetween(trap, first, first + size.columns - 1));

/** A tower with a site's own levels. */
export function towerOf(levels: Levels<Rows>): Tower {
  const sizeOf = (terms: Terms<Level>) => levelOf(terms, levels);
  const rows = rowByRow<Level, 'rows'>('rows', sizeOf);
  const climb: Ladder['climb'] = (terms, shown) => {
    const safe = shown.rows?.length ?? 0;
    const fell = shown.trap !== undefined && terms.picks?.[safe] === shown.trap;
    return rows.ladder.climb(terms, shown) ?? (fell ? { safe, fell } : undefined);
  };
  const ladder = { ...rows.ladder, climb };
  return {
    ...rows,
    alsoShows: ['trap'],
    shows: (shown) => rows.shows(shown) || shown.trap !== undefined,
    canGive: (shown, terms, draw) =>
      rows.canGive(shown, terms, draw) && isTrapOnBoard(shown, sizeOf(terms), draw.first),
    problem(terms) {
      const { rows, columns, safe } = sizeOf(terms);
      const isTower =
        isWholeBetween(rows, 1, MOST_ROWS) && columns <= MOST_COLUMNS && isWholeBetween(safe, 1, columns - 1);
      return isTower ? undefined : 'difficulty';
    },
    // A layout comes with whole rows, so one with a safe column too few has had a trap added.
    fits: (dealt, shown, draw, terms) =>
      rows.fits(dealt, shown, draw, terms) &&
      isTrapOnBoard(shown, sizeOf(terms), draw.first) &&
      !dealt.rows?.[shown.rows?.length ?? 0]?.some((column) => column === shown.trap) &&
      (!terms.layout || !shown.rows?.some(({ length }) => length !== terms.layout?.safe)),
    settings: [levelSetting(levels), { name: 'picks', kind: 'list', decides: 'payout' }],
    board(terms, { first }) {
      const { rows, columns } = sizeOf(terms);
      return { tiles: columns * rows, columns, first };
    },
    climb,
    ladder,
    wins: (terms, result) => isWonClimb(climb(terms, result)),
    pricing: ladderPricing(ladder),
  };
}

export const tower = towerOf(LEVELS);
