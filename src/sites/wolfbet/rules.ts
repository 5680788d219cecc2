import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { guessedPayout } from '../../core/payouts/payout-rule.ts';
import { ALL_COMMITMENTS } from '../../core/schemes/commitment.ts';
import { FIVE_HEX, FLOATS, limboDraw, ROLL_TO_99_99 } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';

/** Here the server seed is the message, not the key. */
export const wolfbet = siteRules({
  id: 'wolfbet',
  name: 'Wolf.bet',
  seeding: 'pair',
  firstNonces: [0, 1],
  commitments: ALL_COMMITMENTS,
  commitmentUnknown: true,
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      methods: {
        standard: {
          digest: { hash: 'sha256', key: '{client}_{nonce}', message: '{server}' },
          numbers: FIVE_HEX,
          draw: ROLL_TO_99_99,
        },
      },
      payout: guessedPayout(overUnder({ rolls: 10_000, pricedOn: 10_000 }), 1),
    }),
    limbo: gameRule(limbo, {
      confirmed: false,
      methods: {
        standard: {
          digest: { hash: 'sha256', key: '{client}_{nonce}_{cursor}', message: '{server}' },
          numbers: FLOATS,
          draw: { ...limboDraw('inverse', 1), max: 9_900_000 },
        },
      },
      payout: guessedPayout(reachTarget('result'), 1),
    }),
  },
});
