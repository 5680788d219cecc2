import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { guessedPayout } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_BYTES, SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FIVE_HEX, ROLL_TO_99_99 } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';

export const duckdice = siteRules({
  id: 'duckdice',
  name: 'DuckDice',
  seeding: 'pair',
  firstNonces: [0],
  // No real seed was found with its hash.
  commitments: [SHA256_OF_TEXT, SHA256_OF_BYTES],
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      methods: {
        standard: {
          digest: { hash: 'sha512', message: '{server}{client}{nonce}' },
          numbers: FIVE_HEX,
          draw: ROLL_TO_99_99,
        },
      },
      shownTimes: 100,
      payout: guessedPayout(overUnder({ rolls: 10_000, pricedOn: 10_000 }), 1),
    }),
  },
});
