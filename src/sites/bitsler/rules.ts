import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { guessedPayout } from '../../core/payouts/payout-rule.ts';
import { ALL_COMMITMENTS } from '../../core/schemes/commitment.ts';
import { FIVE_HEX, FLOATS_52, limboDraw, ROLL_TO_99_99 } from '../../core/schemes/parts.ts';
import type { DigestSpec, DrawOf, MethodSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';

const DIGEST: DigestSpec = { hash: 'sha512', key: '{server}', message: '{client},{nonce}' };

const DICE: MethodSpec<DrawOf<'roll'>> = { digest: DIGEST, numbers: FIVE_HEX, draw: ROLL_TO_99_99 };

/** It deals the bets of 2016 in Seuntjie900/DiceBot's history. When it was given up is unknown; in 2025 it had been. */
const OLD_DICE: typeof DICE = {
  digest: { hash: 'sha1', message: '{server}-{client}-{nonce}' },
  numbers: { digits: 8, reduce: 'modulo' },
  draw: ROLL_TO_99_99,
};

export const bitsler = siteRules({
  id: 'bitsler',
  name: 'Bitsler',
  seeding: 'pair',
  firstNonces: [0, 1],
  commitments: ALL_COMMITMENTS,
  commitmentUnknown: true,
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      // As a variant, the old method would give the site two rolls to choose from in every round.
      methods: { standard: ({ version }) => (version === 'old' ? OLD_DICE : DICE) },
      settings: [
        { name: 'version', kind: 'choice', values: ['new', 'old'], initial: 'new', decides: 'outcome' },
      ],
      formerVersion: { name: 'old', usedUntil: Date.UTC(2017, 0), goneBy: Date.UTC(2025, 0) },
      payout: guessedPayout(overUnder({ rolls: 10_000, pricedOn: 10_000 }), 1),
    }),
    // The site calls it Boom.
    limbo: gameRule(limbo, {
      confirmed: false,
      methods: {
        standard: {
          digest: DIGEST,
          numbers: FLOATS_52,
          draw: { ...limboDraw('complement', 2), max: 1_000_000 },
        },
      },
      payout: guessedPayout(reachTarget('result'), 2),
    }),
  },
});
