import type { Outcome, Params } from '../play.ts';
import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { choose, containsAll, countDistinct, hasItems, isSameSet } from './counting.ts';
import { type Climb, type Game, isWholeBetween, isWonClimb } from './game.ts';

const MAX_TILES = 128;

export const tilesOf = (params: Params) => params.tiles ?? 25;

export function climbMines(params: Params, { mines = [], safe = [], hit = [] }: Outcome): Climb | undefined {
  const picks = hasItems(params.picks) ? params.picks : [...safe, ...hit];
  if (picks.length === 0 || countDistinct(picks) < picks.length) return undefined;
  const fatal = picks.findIndex((tile) => hit.includes(tile) || mines.includes(tile));
  if (fatal >= 0) return { safe: fatal, fell: true };
  if (hit.length > 0) return { safe: picks.length, fell: true };
  const allAnswered = mines.length === params.mines || picks.every((tile) => safe.includes(tile));
  return allAnswered ? { safe: picks.length, fell: false } : undefined;
}

export const mines: Game<DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'mines',
  settings: [
    { name: 'mines', kind: 'number', min: 1, max: 24, initial: 3, decides: 'outcome' },
    { name: 'picks', kind: 'list', decides: 'payout' },
  ],
  problem(params, { order }) {
    const tiles = tilesOf(params);
    if (!isWholeBetween(tiles, order?.length ?? 2, order?.length ?? MAX_TILES)) return 'tiles';
    return isWholeBetween(params.mines, 1, tiles - 1) ? undefined : 'mines';
  },
  board(params, { first }) {
    const tiles = tilesOf(params);
    return { tiles, columns: Math.ceil(Math.sqrt(tiles)), first };
  },
  deal: (stream, draw, params) => ({ mines: drawSample(stream, draw, tilesOf(params), params.mines ?? 0) }),
  shows: (shown) => hasItems(shown.mines) || hasItems(shown.safe) || hasItems(shown.hit),
  fits({ mines: board }, shown) {
    if (!board) return false;
    if (hasItems(shown.mines) && !isSameSet(board, shown.mines)) return false;
    if (shown.safe?.some((tile) => board.includes(tile))) return false;
    return !shown.hit || containsAll(board, shown.hit);
  },
  climb: climbMines,
  wins: (params, outcome) => isWonClimb(climbMines(params, outcome)),
  luck(shown, params, spec) {
    const tiles = tilesOf(params);
    const count = params.mines ?? 0;
    let boards = 1;
    if (!hasItems(shown.mines)) {
      // A "safe" tile that is off the board rules no board out.
      const onBoard = (tile: number) => tile >= spec.draw.first && tile < spec.draw.first + tiles;
      const safe = countDistinct(shown.safe?.filter(onBoard));
      const hit = countDistinct(shown.hit);
      boards = Math.max(1, choose(tiles - safe - hit, count - hit));
    }
    return allowForBias(boards / choose(tiles, count), spec, tiles, count);
  },
};
