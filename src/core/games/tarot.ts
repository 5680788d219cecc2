import { combine, isNear, lazily, tidy } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Terms } from './game.ts';
import { alike, join, printList } from './shapes/code.ts';
import { hasItems, productOf, startsWith } from './shapes/counting.ts';
import { asDecimals } from './shapes/notation.ts';
import { withPay } from './shapes/pay.ts';
import { atLevel, byLevel } from './shapes/settings.ts';
import { tablesByLevel } from './shapes/weighted.ts';

/** Each card's multiplier with its chance in percent. From Kyran121/provably-fair-verifierform-stake. */
// biome-ignore format: a level reads best as one line
const MINOR = tablesByLevel({
  easy: [[0, 10], [0.4, 60], [1.1, 10], [1.5, 10], [2, 10]],
  medium: [[0, 19], [0.3, 50], [0.6, 15], [2, 9], [4, 7]],
  hard: [[0, 26], [0.15, 40], [0.55, 20], [2, 9], [7, 5]],
  expert: [[0, 47], [0.15, 20], [0.35, 20], [3, 10], [10, 3]],
});
// biome-ignore format: a level reads best as one line
const MAJOR = tablesByLevel({
  easy: [[1, 51], [2, 22], [3, 10], [4, 10], [5, 7]],
  medium: [[1, 55], [2, 23], [3, 13], [5, 6], [10, 3]],
  hard: [[1, 60], [2, 26], [4, 10], [8, 3], [24, 1]],
  expert: [[1, 60], [2, 30], [5, 8], [10, 1.5], [50, 0.5]],
});

const decksOf = (terms: Terms<'difficulty'>) => [MINOR, MAJOR, MINOR].map((deck) => atLevel(deck, terms));

function chanceOf(shown: readonly number[], terms: Terms<'difficulty'>): number {
  const decks = decksOf(terms);
  return productOf(shown.map((card, place) => decks[place]?.chanceOf((value) => isNear(value, card)) ?? 0));
}

const prizes = lazily((difficulty: string) =>
  combine(
    decksOf({ difficulty }).map(({ rows }) => rows),
    (a, b) => a * b,
  ),
);

/** A minor card, a major and a minor. They pay their product. */
export const tarot = withPay<'difficulty', 'multipliers', DrawOf<'each'>>(
  {
    ...byLevel(MINOR),
    draws: ['each'],
    result: 'multipliers',
    deal: (stream, draw, terms) => ({ multipliers: decksOf(terms).map((deck) => deck.pick(stream, draw)) }),
    shows: ({ multipliers }) => hasItems(multipliers),
    fits: (dealt, shown) => startsWith(dealt.multipliers, shown.multipliers, isNear),
    canGive: ({ multipliers = [] }, terms) => chanceOf(multipliers, terms) > 0,
    falseFitChance: ({ multipliers = [] }, terms) => chanceOf(multipliers, terms),
    notation: asDecimals('multipliers'),
    program: (terms, draw) =>
      join(
        '\n\n',
        atLevel(MINOR, terms).code('minor', draw),
        atLevel(MAJOR, terms).code('major', draw),
        printList('multipliers', alike('[minor(), major(), minor()]')),
      ),
  },
  {
    prize: ({ difficulty }, { multipliers }) =>
      MINOR.has(difficulty) && multipliers?.length === 3 ? tidy(productOf(multipliers)) : undefined,
    prizes: ({ difficulty = '' }) => (MINOR.has(difficulty) ? prizes(difficulty) : undefined),
  },
);
