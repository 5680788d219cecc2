import type { Params } from '../play.ts';
import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { choose, containsAll, countDistinct, hasItems, isSameSet } from './counting.ts';
import { type Game, isWholeBetween } from './game.ts';

const MAX_TILES = 128;

export const tilesOf = (params: Params) => params.tiles ?? 25;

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
