import { singlePrize } from '../payouts/prizes.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Terms } from './game.ts';
import { limbo, limboCode } from './limbo.ts';
import { listOf, printList } from './shapes/code.ts';
import { areBetween, hasItems, isWholeBetween, productOf, repeat, startsWith } from './shapes/counting.ts';
import { asDecimals } from './shapes/notation.ts';
import { withPay } from './shapes/pay.ts';

type Term = 'target' | 'drill';

const DRILLS = 3;
const DEEPEST = 2_000_000;

/** Each drill is a limbo result. */
export const DRILL_DRAW: DrawOf<'limbo'> = {
  kind: 'limbo',
  formula: 'complement',
  edge: 2,
  places: 2,
  max: DEEPEST,
};

const isBet = ({ target = 0, drill }: Terms<Term>): boolean =>
  target > 1 && target <= DEEPEST && isWholeBetween(drill, 1, DRILLS);

/** The target is paid if the drill that the player picked reaches it. */
export const drill = withPay<Term, 'multipliers', DrawOf<'limbo'>>(
  {
    draws: ['limbo'],
    result: 'multipliers',
    settings: [
      { name: 'target', kind: 'number', min: 1, max: DEEPEST, decides: 'payout' },
      { name: 'drill', kind: 'choice', values: [1, 2, 3], decides: 'payout' },
    ],
    problem: ({ drill = 1 }) => (isWholeBetween(drill, 1, DRILLS) ? undefined : 'drill'),
    deal: (stream, draw) => ({
      multipliers: repeat(DRILLS, () => limbo.deal(stream, draw, {}, undefined).result ?? Number.NaN),
    }),
    shows: ({ multipliers }) => hasItems(multipliers),
    fits: (dealt, shown, draw) =>
      startsWith(dealt.multipliers, shown.multipliers, (a, b) =>
        limbo.fits({ result: a }, { result: b }, draw, {}),
      ),
    canGive: ({ multipliers = [] }) => multipliers.length <= DRILLS && areBetween(multipliers, 1, DEEPEST),
    falseFitChance: ({ multipliers = [] }, _terms, spec) =>
      productOf(multipliers.map((result) => limbo.falseFitChance({ result }, {}, spec))),
    notation: asDecimals('multipliers'),
    program: (_terms, draw) => printList('multipliers', listOf(DRILLS, limboCode(draw))),
  },
  {
    prize(terms, { multipliers }) {
      const { target = 0, drill = 0 } = terms;
      const depth = isBet(terms) ? multipliers?.[drill - 1] : undefined;
      // A depth that came as a 32-bit float may lie a hair below its two places.
      return depth === undefined ? undefined : Number(depth.toFixed(2)) >= target ? target : 0;
    },
    prizes(terms) {
      const { target = 0 } = terms;
      return isBet(terms)
        ? singlePrize(target, (100 - DRILL_DRAW.edge) / Math.ceil(target * 100 - 1e-6))
        : undefined;
    },
  },
);
