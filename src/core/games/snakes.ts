import { returnPricing } from '../payouts/pricing.ts';
import { combine, lazily, tidy } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { unevenness } from '../schemes/stream.ts';
import type { Result, Terms } from './game.ts';
import { alike, listOf, printList } from './shapes/code.ts';
import { areBetween, hasItems, isWholeBetween, productOf, repeat, startsWith } from './shapes/counting.ts';
import { asWholes } from './shapes/notation.ts';
import { withPay } from './shapes/pay.ts';
import { type Levels, levelSetting } from './shapes/settings.ts';

type Term = 'difficulty' | 'stepCount';

const ROLLS = 5;

/**
 * The tiles from 2 inwards, and the same from 12; the rest are snakes. The last tile pays `first` on the first roll,
 * which is where the edge is taken. From Kyran121/provably-fair-verifierform-stake.
 */
const BOARDS: Levels<{ tiles: number[]; first: number }> = new Map([
  ['easy', { tiles: [2, 1.3, 1.2, 1.1, 1.08], first: 1.01 }],
  ['medium', { tiles: [4, 2.5, 1.4, 1.2], first: 1.11 }],
  ['hard', { tiles: [7.5, 3, 1.5], first: 1.38 }],
  ['expert', { tiles: [10, 4], first: 3.82 }],
  ['master', { tiles: [18], first: 17.64 }],
]);

/** In how many ways two dice make a total. */
const waysOf = (total: number): number => Math.max(0, 6 - Math.abs(total - 7));

/** What a total multiplies the offer by, on the roll counted from 0. A snake gives 0. */
export function tileOf({ difficulty }: Terms<'difficulty'>, total: number, roll: number): number | undefined {
  const board = BOARDS.get(difficulty);
  if (!board) return undefined;
  return roll === 0 && waysOf(total) === board.tiles.length
    ? board.first
    : (board.tiles[waysOf(total) - 1] ?? 0);
}

const isPriced = ({ difficulty, stepCount }: Terms<Term>) =>
  BOARDS.has(difficulty) && isWholeBetween(stepCount, 1, ROLLS);

function prize(terms: Terms<Term>, { totals = [] }: Result<'totals'>): number | undefined {
  if (!isPriced(terms)) return undefined;
  const tiles = totals.slice(0, terms.stepCount).map((total, roll) => tileOf(terms, total, roll) ?? 0);
  return tiles.length === terms.stepCount || tiles.includes(0) ? tidy(productOf(tiles)) : undefined;
}

const prizes = lazily((difficulty: string, rolls: number) => {
  const tilesOn = (roll: number) =>
    repeat(11, (place) => [tileOf({ difficulty }, place + 2, roll) ?? 0, waysOf(place + 2) / 36] as const);
  return combine(repeat(rolls, tilesOn), (a, b) => a * b);
});

export const snakes = withPay<Term, 'totals', DrawOf<'each'>>(
  {
    draws: ['each'],
    result: 'totals',
    settings: [
      { ...levelSetting(BOARDS), decides: 'payout' },
      { name: 'stepCount', kind: 'number', min: 1, max: ROLLS, decides: 'payout' },
    ],
    problem({ difficulty, stepCount = 0 }) {
      if (difficulty !== undefined && !BOARDS.has(difficulty)) return 'difficulty';
      return isWholeBetween(stepCount, 0, ROLLS) ? undefined : 'stepCount';
    },
    deal(stream) {
      const roll = () => {
        const one = stream.below(6) + 1;
        if (stream.trace) stream.note({ gives: one });
        const other = stream.below(6) + 1;
        if (stream.trace) stream.note({ gives: other, formula: `${one} + ${other} = ${one + other}` });
        return one + other;
      };
      return { totals: repeat(ROLLS, roll) };
    },
    shows: ({ totals }) => hasItems(totals),
    fits: (dealt, shown) => startsWith(dealt.totals, shown.totals),
    canGive: ({ totals = [] }) => totals.length <= ROLLS && areBetween(totals, 2, 12),
    falseFitChance: ({ totals = [] }, _terms, { numbers }) =>
      productOf(totals.map((total) => (Math.max(1, waysOf(total)) * unevenness(numbers, 6) ** 2) / 36)),
    // A lost round does not say how far the player would have gone, so it has no odds.
    pricing: returnPricing(prize),
    notation: asWholes('totals'),
    program: () => printList('totals', listOf(ROLLS, alike('below(6) + below(6) + 2'))),
  },
  {
    prize,
    prizes: (terms) => (isPriced(terms) ? prizes(terms.difficulty ?? '', terms.stepCount ?? 0) : undefined),
  },
);
