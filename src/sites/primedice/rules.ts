import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { guessedPayout } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_BYTES, SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { floatStream } from '../../core/schemes/float-stream.ts';
import { FIVE_HEX, ROLL_TO_99_99, ROLL_TO_100 } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';

export const primedice = siteRules({
  id: 'primedice',
  name: 'Primedice',
  seeding: 'pair',
  firstNonces: [0, 1],
  // No real seed was found with its hash.
  commitments: [SHA256_OF_TEXT, SHA256_OF_BYTES],
  documentsMethods: true,
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      methods: {
        standard: {
          digest: { hash: 'sha512', key: '{server}', message: '{client}-{nonce}' },
          numbers: FIVE_HEX,
          draw: ROLL_TO_99_99,
        },
        // The site may have moved to Stake's platform since its method was last seen.
        'float-stream': floatStream(ROLL_TO_100),
      },
      payout: guessedPayout(overUnder({ rolls: 10_000, pricedOn: 10_000 }), 1),
    }),
  },
});
