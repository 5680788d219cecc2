// From the site's verifier (bcgame-project/verify) and the audit ProvablyFair-org/bcgame-videopoker.
import { gameRule } from '../../core/games/game-rule.ts';
import { edgeSetting } from '../../core/games/shapes/settings.ts';
import { PAYS_99, type PokerPays, pokerPricing, videoPoker } from '../../core/games/video-poker.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import type { GameRule } from '../../core/rules.ts';
import { FLOATS, sample } from '../../core/schemes/parts.ts';
import type { DigestSpec } from '../../core/schemes/spec.ts';

/** The verifier's list of cards, in our codes. */
const CARDS = [
  50, 9, 23, 32, 2, 47, 13, 27, 36, 6, 17, 40, 31, 49, 11, 20, 34, 1, 44, 15, 24, 38, 5, 19, 42, 28, 51, 8,
  22, 33, 3, 46, 12, 26, 37, 7, 16, 41, 30, 48, 10, 21, 35, 0, 45, 14, 25, 39, 4, 18, 43, 29,
];

/** By the edge in the game's name: `VideoPoker98` takes 2%. */
const TABLES = new Map<number, PokerPays>([
  [1, PAYS_99],
  [2, [0, 1, 2, 3, 4, 6, 8, 22, 80, 800]],
  [4, [0, 1, 2, 3, 4, 5, 8, 18, 80, 800]],
]);

export function videoPokerRule(digest: DigestSpec, edges: readonly [number, ...number[]]): GameRule {
  return gameRule(videoPoker, {
    confirmed: true,
    methods: {
      standard: {
        digest,
        numbers: FLOATS,
        draw: { ...sample('rotate-sort', 0), order: CARDS, once: 'sha512' },
      },
    },
    settings: [edgeSetting('payout', 2)],
    // Both figures assume the best holds for a fair deck. The second is of 50 million simulated hands.
    bias: {
      kind: 'costly-shuffle',
      game: 'video-poker',
      fairReturn: 98.02,
      dealtReturn: 96.36,
      margin: 0.12,
      month: '2026-11',
    },
    payout: payoutRule({
      pricing: pokerPricing((edge) => TABLES.get(edge)),
      edge: edges,
      rounding: { relative: 1e-12, amount: 1e-8 },
      table: 'ProvablyFair-org/bcgame-videopoker',
    }),
  });
}
