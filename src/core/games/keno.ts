import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { choose, hasItems, isSameSet } from './counting.ts';
import type { Game } from './game.ts';

export const KENO_NUMBERS = 40;
export const KENO_DRAWN = 10;

const DRAWS = choose(KENO_NUMBERS, KENO_DRAWN);

export const keno: Game<DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'drawn',
  settings: [{ name: 'picks', kind: 'list', decides: 'payout' }],
  board: (_params, { first }) => ({ tiles: KENO_NUMBERS, columns: 8, first }),
  deal: (stream, draw) => ({ drawn: drawSample(stream, draw, KENO_NUMBERS, KENO_DRAWN) }),
  shows: (shown) => hasItems(shown.drawn),
  fits: (dealt, shown) => isSameSet(dealt.drawn ?? [], shown.drawn ?? []),
  luck: (_shown, _params, spec) => allowForBias(1 / DRAWS, spec, KENO_NUMBERS, KENO_DRAWN),
};
