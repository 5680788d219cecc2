import { dice, withinRange } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { payoutRule, type Rounding } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { CURSOR_HMAC, ROLL_TO_99_99, sample, UNBIASED_WORDS } from '../../core/schemes/parts.ts';
import type { DigestSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';

/** The commitment hashes the seed's text, but the key is its bytes. */
const DIGEST: DigestSpec = { ...CURSOR_HMAC, hexKey: true };

/** The multiplier and then the amount are cut to eight places. */
const ROUNDING: Rounding = { relative: 1e-12, multiplier: 1e-8, amount: 1e-8 };

export const liqd = siteRules({
  id: 'liqd',
  name: 'LIQD',
  seeding: 'pair',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  games: {
    dice: gameRule(
      { ...dice, settings: [] },
      {
        confirmed: true,
        methods: { standard: { digest: DIGEST, numbers: UNBIASED_WORDS, draw: ROLL_TO_99_99 } },
        settings: [
          { name: 'lower', kind: 'number', min: 0, max: 100, decides: 'payout' },
          { name: 'upper', kind: 'number', min: 0, max: 100, decides: 'payout' },
          { name: 'inverted', kind: 'flag', decides: 'payout' },
        ],
        payout: payoutRule({ pricing: withinRange, edge: 1, rounding: ROUNDING }),
      },
    ),
    mines: gameRule(mines, {
      confirmed: true,
      methods: {
        standard: {
          digest: DIGEST,
          numbers: { ...UNBIASED_WORDS, fresh: true },
          draw: sample('swap-forward', 1),
        },
      },
      payout: payoutRule({
        pricing: minesPricing,
        edge: 1,
        // The win on display is cut to the cent, while the wallet gets eight places.
        rounding: { ...ROUNDING, coarse: { places: 2, fromStake: 0.01 } },
      }),
    }),
  },
});
