import { gameRule } from '../../core/games/game-rule.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { BOARD_SIZE_SETTINGS } from '../../core/games/shapes/settings.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOAT_DRAW_FROM_0 } from '../../core/schemes/float-stream.ts';
import { siteRules } from '../../core/site-rules.ts';
import { CLASSICS } from '../stake/rules.ts';

/** The common convention, for any site that follows it. Its games are Stake's classics, with boards of any size. */
export const floatStreamScheme = siteRules({
  id: 'float-stream',
  name: 'Float stream',
  isScheme: true,
  seeding: 'pair',
  firstNonces: [0, 1],
  commitments: [SHA256_OF_TEXT],
  games: {
    ...CLASSICS,
    mines: gameRule(mines, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_0,
      settings: BOARD_SIZE_SETTINGS,
      payout: payoutRule({ pricing: minesPricing, edge: [1], rounding: { relative: 1e-6, amount: 1e-8 } }),
    }),
  },
});
