import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { choose, countDistinct, hasItems, isSameSet } from './counting.ts';
import type { Game } from './game.ts';

export const KENO_NUMBERS = 40;
export const KENO_DRAWN = 10;

const DRAWS = choose(KENO_NUMBERS, KENO_DRAWN);
/** The leanest known table pays from 3 hits of 4 and from 4 of 6. Below this share, it depends on the table. */
const SURE_HITS = 0.7;

export const keno: Game<DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'drawn',
  settings: [{ name: 'picks', kind: 'list', decides: 'payout' }],
  board: (_params, { first }) => ({ tiles: KENO_NUMBERS, columns: 8, first }),
  deal: (stream, draw) => ({ drawn: drawSample(stream, draw, KENO_NUMBERS, KENO_DRAWN) }),
  shows: (shown) => hasItems(shown.drawn),
  fits: (dealt, shown) => isSameSet(dealt.drawn ?? [], shown.drawn ?? []),
  wins({ picks }, { drawn }) {
    if (!hasItems(picks) || !drawn) return undefined;
    return (
      countDistinct(picks.filter((pick) => drawn.includes(pick))) >= SURE_HITS * picks.length || undefined
    );
  },
  luck: (_shown, _params, spec) => allowForBias(1 / DRAWS, spec, KENO_NUMBERS, KENO_DRAWN),
};
