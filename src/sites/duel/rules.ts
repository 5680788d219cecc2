import { crashRule } from '../../core/chains/crash-rule.ts';
import { from32Bits } from '../../core/chains/formulas.ts';
import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { keno } from '../../core/games/keno.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { plinko } from '../../core/games/plinko.ts';
import { edgeSetting } from '../../core/games/shapes/settings.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_BYTES } from '../../core/schemes/commitment.ts';
import {
  CURSOR_HMAC,
  EACH,
  FLOATS,
  limboDraw,
  ROLL_TO_100,
  sample,
  UNBIASED_WORDS,
} from '../../core/schemes/parts.ts';
import type { DigestSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';

const ONE_DIGEST: DigestSpec = { hash: 'sha256', key: '{server}', hexKey: true, message: '{client}:{nonce}' };
const DIGEST_EACH_STEP: DigestSpec = { ...CURSOR_HMAC, hexKey: true };

/** The edge rises with the stake, from 0.1% to 1%. */
const EDGES = [0.1, 1] as const;
const EDGE = edgeSetting('payout', 0.1);

/** Amounts have 18 places, and the multipliers served are off by up to a part in 10^14. */
const TERMS = { edge: EDGES, rounding: { relative: 1e-13, amount: 1e-18 } };

function shuffled(first: 0 | 1) {
  const numbers = { ...UNBIASED_WORDS, fresh: true };
  return { standard: { digest: DIGEST_EACH_STEP, numbers, draw: sample('swap-backward', first) } };
}

const TOP_TIER = "the game's settings, for the highest stakes";

export const duel = siteRules({
  id: 'duel',
  name: 'Duel',
  seeding: 'pair',
  firstNonces: [0],
  commitments: [SHA256_OF_BYTES],
  // The least that it promises at any stake. Each bet states its own edge, which is held to this.
  advertised: {
    dice: { percent: '99', seen: '2026-04', source: TOP_TIER },
    limbo: { percent: '99', seen: '2026-08', source: TOP_TIER },
    plinko: { percent: '98', seen: '2026-03', source: TOP_TIER },
  },
  games: {
    dice: gameRule(dice, {
      confirmed: true,
      methods: { standard: { digest: ONE_DIGEST, numbers: UNBIASED_WORDS, draw: ROLL_TO_100 } },
      settings: [EDGE],
      payout: payoutRule({
        ...TERMS,
        pricing: {
          ...overUnder({ rolls: 10_001, pricedOn: 10_001, tieLoses: ['over'] }),
          // No bet on "under" was ever captured, and its prize depends on who wins a tie.
          isGuess: ({ condition }) => condition === 'under',
        },
      }),
    }),
    limbo: gameRule(limbo, {
      confirmed: true,
      methods: {
        standard: {
          digest: ONE_DIGEST,
          numbers: FLOATS,
          draw: { ...limboDraw('steps', 0), steps: 2 ** 32, places: 6 },
        },
      },
      settings: [EDGE],
      // A result above the target can lose here, so only the pay rule can tell.
      wins: () => undefined,
      payout: payoutRule({ ...TERMS, pricing: reachTarget('threshold') }),
    }),
    mines: gameRule(mines, {
      confirmed: true,
      methods: shuffled(0),
      settings: [EDGE],
      payout: payoutRule({ ...TERMS, pricing: minesPricing }),
    }),
    crash: crashRule({
      confirmed: true,
      kind: 'beacon',
      formula: { ...from32Bits(0.1), digest: ONE_DIGEST },
      // Its socket reports 99.9% of the prize that the wallet receives.
      pay: { rounding: TERMS.rounding, tiesWin: true, reportedShare: 0.999, highest: 9999.999 },
    }),
    keno: gameRule(keno, { confirmed: true, methods: shuffled(1) }),
    plinko: gameRule(plinko, {
      confirmed: true,
      // None of 500 captured drops, at all three risks, paid less than 0.2 times its stake.
      wins: () => true,
      methods: {
        standard: {
          digest: DIGEST_EACH_STEP,
          numbers: { digits: 8, reduce: 'modulo', fresh: true },
          draw: EACH,
        },
      },
    }),
  },
});
