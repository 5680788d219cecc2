import { bars } from '../../core/games/bars.ts';
import { blueSamurai } from '../../core/games/blue-samurai.ts';
import { cases } from '../../core/games/cases.ts';
import { chicken } from '../../core/games/chicken.ts';
import { darts, prizesNearDart } from '../../core/games/darts.ts';
import { diamonds } from '../../core/games/diamonds.ts';
import { DRILL_DRAW, drill } from '../../core/games/drill.ts';
import { flip } from '../../core/games/flip.ts';
import type { Field, Game, Term } from '../../core/games/game.ts';
import { gameRule, type RuleOptions } from '../../core/games/game-rule.ts';
import { moles } from '../../core/games/moles.ts';
import { packs } from '../../core/games/packs.ts';
import { primeDice } from '../../core/games/prime-dice.ts';
import { pump } from '../../core/games/pump.ts';
import { rockPaperScissors } from '../../core/games/rock-paper-scissors.ts';
import { scarabSpin } from '../../core/games/scarab-spin.ts';
import { snakes } from '../../core/games/snakes.ts';
import { tarot } from '../../core/games/tarot.ts';
import { guessedPayout, payoutRule, type Rounding } from '../../core/payouts/payout-rule.ts';
import type { Pricing } from '../../core/payouts/pricing.ts';
import type { GameRule, GuessedReading, PayoutRule } from '../../core/rules.ts';
import { FLOAT_DRAW_FROM_0, FLOAT_EACH, FLOAT_ROLL, floatStream } from '../../core/schemes/float-stream.ts';
import { EACH, FLOATS } from '../../core/schemes/parts.ts';
import type { Draw } from '../../core/schemes/spec.ts';

/** Multipliers may arrive as 32-bit floats. Payouts arrive unrounded, or cut to eight places in an export. */
export const ROUNDING: Rounding = { relative: 1e-6, amount: 1e-8 };

/** Where it is not known how a multiplier is rounded, allow for the two places that the page shows. */
export const UNKNOWN_ROUNDING: Rounding = { ...ROUNDING, multiplier: 0.01 };

const KYRAN = 'Kyran121/provably-fair-verifierform-stake';
const XBOT = 'poky1084/xBot';

/** The published bounds of a table's rows lie 0.00000001 above round figures, and no sample says which count. */
const WEIGHTED = {
  methods: { ...FLOAT_EACH, 'late-bounds': floatStream({ ...EACH, lateBounds: true }) },
  // The most are in packs: five floats, each beside 240 bounds.
  partingChance: 2e-5,
};

/** A float of exactly one half is tails. */
const FLIPS = { standard: { ...floatStream(EACH), numbers: { ...FLOATS, reduce: 'scale-up' } } } as const;

/** `table` names the third party that the prizes come from. */
const paid = ({ pricing }: { pricing: Pricing }, table?: string, rounding = UNKNOWN_ROUNDING): PayoutRule =>
  payoutRule({ pricing, edge: 2, rounding, table });

/** For prizes that come from one simulator or verifier, and that no published round tests. */
export const WEAK_PRIZES: GuessedReading = { weakPrizes: true };

/** Its method reproduces Stake's calculator, but no whole reply of it was ever captured. */
const original = <D extends Draw>(
  game: Game<Term, Field, D>,
  options: Omit<RuleOptions<D>, 'confirmed'>,
  guessedReading: GuessedReading = {},
): GameRule => ({ ...gameRule(game, { confirmed: true, ...options }), guessedReading });

/** The games that only Stake is known to deal in this way. */
export const ORIGINALS: Readonly<Record<string, GameRule>> = {
  diamonds: original(diamonds, { methods: FLOAT_EACH, payout: paid(diamonds, XBOT, ROUNDING) }, WEAK_PRIZES),
  flip: original(flip, { methods: FLIPS, payout: paid(flip, XBOT) }),
  'rock-paper-scissors': original(
    rockPaperScissors,
    {
      methods: FLOAT_EACH,
      payout: paid(rockPaperScissors, XBOT),
    },
    WEAK_PRIZES,
  ),
  pump: original(pump, { methods: FLOAT_DRAW_FROM_0, payout: paid(pump) }),
  chicken: original(chicken, { methods: FLOAT_DRAW_FROM_0, payout: paid(chicken) }),
  cases: original(cases, { ...WEIGHTED, payout: paid(cases, undefined, ROUNDING) }),
  // Each of five tiles may lose a hundredth.
  bars: original(
    bars,
    { ...WEIGHTED, payout: paid(bars, XBOT, { ...ROUNDING, multiplier: 0.05 }) },
    WEAK_PRIZES,
  ),
  darts: original(
    darts,
    { methods: FLOAT_EACH, payout: paid(darts, undefined, ROUNDING) },
    { ...WEAK_PRIZES, bordersAlong: 'distance', prizesNear: prizesNearDart },
  ),
  // Two sources give different boards, and no sample tests either.
  snakes: original(snakes, { methods: FLOAT_EACH, payout: guessedPayout(snakes.pricing, 2) }, WEAK_PRIZES),
  tarot: original(tarot, { ...WEIGHTED, payout: paid(tarot, KYRAN) }),
  packs: original(packs, { ...WEIGHTED, payout: paid(packs, KYRAN, ROUNDING) }, WEAK_PRIZES),
  'prime-dice': original(
    primeDice,
    { methods: FLOAT_ROLL, payout: guessedPayout(primeDice.pricing, 1) },
    WEAK_PRIZES,
  ),
  drill: original(drill, { methods: { standard: floatStream(DRILL_DRAW) }, payout: paid(drill, XBOT) }),
  moles: original(moles, { methods: FLOAT_DRAW_FROM_0, payout: paid(moles, XBOT) }),
  'scarab-spin': original(scarabSpin, { methods: FLOAT_EACH }),
  'tome-of-life': original(scarabSpin, { methods: FLOAT_EACH }),
  'blue-samurai': original(blueSamurai, WEIGHTED),
};
