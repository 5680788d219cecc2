import { isNear, lazily } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { alike, join, print } from './shapes/code.ts';
import { asDecimal } from './shapes/notation.ts';
import { withPay } from './shapes/pay.ts';
import { atLevel, byLevel } from './shapes/settings.ts';
import { tablesByLevel } from './shapes/weighted.ts';

/** Each multiplier with its chance in percent. From Kyran121/provably-fair-verifierform-stake. */
// biome-ignore format: a level reads best as one line
const TABLES = tablesByLevel({
  easy: [[0.1, 41], [0.4, 35], [1.09, 10], [2, 7], [3, 4], [10, 2], [23, 1]],
  medium: [[0, 30], [0.2, 27], [0.4, 18], [1.5, 13], [2, 6], [3.5, 3], [7.5, 1.5], [10, 0.85], [15, 0.4], [41, 0.15], [115, 0.1]],
  hard: [[0, 35], [0.2, 25], [0.4, 12], [0.8, 10], [1.5, 10], [3, 5], [8, 2], [10, 0.4], [15, 0.3], [35, 0.2], [50, 0.04], [100, 0.03], [250, 0.015], [495, 0.01], [1000, 0.005]],
  expert: [[0, 35.39], [0.15, 20], [0.3, 15], [0.7, 15], [1.5, 8], [5, 3], [7, 2], [10, 0.8], [15, 0.5], [20, 0.2], [50, 0.04], [75, 0.03], [100, 0.02], [250, 0.01], [460, 0.005], [850, 0.003], [1500, 0.0012], [3500, 0.0006], [10000, 0.0002]],
});

const prizes = lazily((difficulty: string) => atLevel(TABLES, { difficulty }).rows);

export const cases = withPay<'difficulty', 'multiplier' | 'result', DrawOf<'each'>>(
  {
    ...byLevel(TABLES),
    draws: ['each'],
    result: 'multiplier',
    deal: (stream, draw, terms) => ({ multiplier: atLevel(TABLES, terms).pick(stream, draw) }),
    shows: ({ multiplier }) => multiplier !== undefined,
    fits({ multiplier: dealt = Number.NaN }, { multiplier = Number.NaN, result = dealt }, _draw, terms) {
      // Nobody knows what a reply's `result` is. It counts where it names one of the level's prizes.
      const namesPrize = atLevel(TABLES, terms).rows.some(([prize]) => isNear(prize, result));
      return isNear(dealt, multiplier) && (!namesPrize || isNear(dealt, result));
    },
    // The multiplier is all that there is to see, so the pay answers these two.
    canGive: () => true,
    falseFitChance: () => 1,
    notation: asDecimal('multiplier'),
    program: (terms, draw) =>
      join('\n\n', atLevel(TABLES, terms).code('pick', draw), print('multiplier', alike('pick()'))),
  },
  {
    prize: ({ difficulty }, { multiplier }) => (TABLES.has(difficulty) ? multiplier : undefined),
    prizes: ({ difficulty = '' }) => (TABLES.has(difficulty) ? prizes(difficulty) : undefined),
  },
);
