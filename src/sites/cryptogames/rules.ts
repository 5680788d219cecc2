import { dice } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { payoutRule } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FIVE_HEX, sample } from '../../core/schemes/parts.ts';
import type { DrawOf, MethodSpec, NumberSpec } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';

function minesweeper(numbers: NumberSpec): MethodSpec<DrawOf<'sample'>> {
  return {
    digest: { hash: 'sha512', message: '{server}{cursor}{client}' },
    numbers,
    draw: sample('skip-repeats', 0),
  };
}

export const cryptogames = siteRules({
  id: 'cryptogames',
  name: 'CryptoGames',
  seeding: 'per-bet',
  firstNonces: [0],
  commitments: [SHA256_OF_TEXT],
  documentsMethods: true,
  // The only sight of a bet's request and reply is a clone of the site.
  fieldsGuessed: true,
  advertised: {
    dice: { percent: '99.0', seen: '2022-02', source: "the game's page" },
    mines: { percent: '99.0', seen: '2022-02', source: "the game's page" },
  },
  games: {
    dice: gameRule(dice, {
      confirmed: false,
      methods: {
        standard: {
          digest: { hash: 'sha512', message: '{server}{client}' },
          numbers: FIVE_HEX,
          draw: { kind: 'roll', range: 100_000, divisor: 1000 },
        },
      },
    }),
    // The only source, the Wizard of Odds, describes two characters a mine, but its figures fit three.
    mines: gameRule(mines, {
      confirmed: false,
      methods: {
        'two-characters': minesweeper({ digits: 2, reduce: 'modulo' }),
        'three-characters': minesweeper({ digits: 3, reduce: 'modulo' }),
        'three-characters-across-digests': minesweeper({ digits: 3, reduce: 'modulo', straddles: true }),
      },
      // 256 = 10 × 25 + 6, so six tiles get one more of a byte's values than the others.
      bias: { kind: 'tiles', game: 'mines', firstTile: 0, lastTile: 5, likelier: 11, others: 10, outOf: 256 },
      payout: payoutRule({
        pricing: minesPricing,
        edge: 1,
        // The source says "down" and shows "nearest", in whole satoshi or with a three-place multiplier.
        rounding: { relative: 1e-12, multiplier: 0.001, amount: 1e-8, coarse: { places: 0, fromStake: 100 } },
        table: 'Wizard of Odds',
      }),
    }),
  },
});
