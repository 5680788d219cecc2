import type { Pricing } from '../payouts/pricing.ts';
import { type PayTables, tablePricing } from '../payouts/tables.ts';
import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game } from './game.ts';
import { alike, printList } from './shapes/code.ts';
import { areBetween, choose, countDistinct, hasItems, isSameSet } from './shapes/counting.ts';
import { asWholes } from './shapes/notation.ts';

const NUMBERS = 40;
const DRAWN = 10;

/** The leanest known table pays from 3 hits of 4 and from 4 of 6. Below this share, it depends on the table. */
const SURE_HITS = 0.7;

export const keno: Game<'picks', 'drawn', DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'drawn',
  settings: [{ name: 'picks', kind: 'list', decides: 'payout' }],
  board: (_terms, { first, size = NUMBERS }) => ({ tiles: size, columns: size > NUMBERS ? 10 : 8, first }),
  deal: (stream, draw) => ({ drawn: drawSample(stream, draw, draw.size ?? NUMBERS, draw.count ?? DRAWN) }),
  shows: (shown) => hasItems(shown.drawn),
  fits: (dealt, shown) => isSameSet(dealt.drawn ?? [], shown.drawn ?? []),
  canGive: ({ drawn }, _terms, { first, size = NUMBERS }) => areBetween(drawn, first, first + size - 1),
  wins({ picks }, { drawn }) {
    if (!hasItems(picks) || !drawn) return undefined;
    return (
      countDistinct(picks.filter((pick) => drawn.includes(pick))) >= SURE_HITS * picks.length || undefined
    );
  },
  falseFitChance(_shown, _terms, spec) {
    const { size = NUMBERS, count = DRAWN } = spec.draw;
    return allowForBias(1 / choose(size, count), spec, size, count);
  },
  notation: { ...asWholes('drawn'), size: () => DRAWN },
  program: (_terms, { size = NUMBERS, count = DRAWN }) =>
    printList('drawn', alike(`draw(${size}, ${count})`)),
};

/** Each row of the table runs from no hit upwards. */
export function kenoPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ picks }) => (countDistinct(picks) === picks?.length ? picks.length : undefined),
      entry: ({ picks = [] }, { drawn }) =>
        drawn?.length === DRAWN ? picks.filter((pick) => drawn.includes(pick)).length : undefined,
      chance: (hits, picks) =>
        (choose(DRAWN, hits) * choose(NUMBERS - DRAWN, picks - hits)) / choose(NUMBERS, picks),
    },
    tables,
  );
}
