import { returnPricing } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Result, Terms } from './game.ts';
import { oneSpin } from './shapes/spin.ts';

const POCKETS = 37;
/** The pockets of a single-zero wheel, clockwise. Red and black alternate after the zero. */
export const WHEEL_ORDER: readonly number[] =
  '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'
    .split(' ')
    .map(Number);
const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const NUMBERS = Array.from({ length: POCKETS - 1 }, (_, index) => index + 1);

/** The pockets under each place that a chip can lie on. */
const PLACES = new Map<string, number[]>([
  ...[0, ...NUMBERS].map((pocket): [string, number[]] => [String(pocket), [pocket]]),
  ['red', RED],
  ['black', NUMBERS.filter((pocket) => !RED.includes(pocket))],
  ['even', NUMBERS.filter((pocket) => pocket % 2 === 0)],
  ['odd', NUMBERS.filter((pocket) => pocket % 2 === 1)],
  ['1-18', NUMBERS.slice(0, 18)],
  ['19-36', NUMBERS.slice(18)],
  ['1-12', NUMBERS.slice(0, 12)],
  ['13-24', NUMBERS.slice(12, 24)],
  ['25-36', NUMBERS.slice(24)],
]);

/** Each row holds every third number, and `row2` those from 2. No source says at which edge `row1` lies. */
const TABLES = [
  [1, 2, 0],
  [0, 2, 1],
].map(
  (rests) =>
    new Map([
      ...PLACES,
      ...rests.map(
        (rest, row) => [`row${row + 1}`, NUMBERS.filter((pocket) => pocket % 3 === rest)] as const,
      ),
    ]),
);

/**
 * The least that the chips return for each unit staked: 36 over the pockets that a winning one covers. A chip on a
 * place that we do not know counts as nothing, and where no other is sure to win the return is unknown.
 */
function leastReturn({ chips }: Terms<'chips'>, { pocket }: Result<'pocket'>): number | undefined {
  if (!chips || pocket === undefined) return undefined;
  const returns = TABLES.map((places) =>
    Object.entries(chips).reduce((paid, [place, share]) => {
      const pockets = places.get(place);
      return pockets?.includes(pocket) ? paid + (share * NUMBERS.length) / pockets.length : paid;
    }, 0),
  );
  const least = Math.min(...returns);
  const isLoss = Math.max(...returns) === 0 && Object.keys(chips).every((place) => TABLES[0]?.has(place));
  return least > 0 || isLoss ? least : undefined;
}

export const roulette = {
  ...oneSpin<'chips', 'pocket'>('pocket', () => POCKETS),
  wins(terms, result) {
    const paid = leastReturn(terms, result);
    return paid === undefined ? undefined : paid > 0;
  },
  pricing: returnPricing(leastReturn),
} satisfies Game<'chips', 'pocket', DrawOf<'each'>>;
