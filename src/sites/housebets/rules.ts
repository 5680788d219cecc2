import { gameRule } from '../../core/games/game-rule.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { BOARD_SIZE_SETTINGS } from '../../core/games/shapes/settings.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOAT_DRAW_FROM_0 } from '../../core/schemes/float-stream.ts';
import { siteRules } from '../../core/site-rules.ts';

export const housebets = siteRules({
  id: 'housebets',
  name: 'HouseBets',
  seeding: 'pair',
  firstNonces: [1],
  commitments: [SHA256_OF_TEXT],
  games: {
    mines: gameRule(mines, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_0,
      settings: BOARD_SIZE_SETTINGS,
      // The exact product is cut once to eight places, and sent as a JSON number.
      payout: payoutRule({ pricing: minesPricing, edge: 1, rounding: { relative: 1e-12, amount: 1e-8 } }),
    }),
  },
});
