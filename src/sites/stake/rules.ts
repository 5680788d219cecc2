import { baccarat, baccaratReturn } from '../../core/games/baccarat.ts';
import { blackjack, blackjackReturn } from '../../core/games/blackjack.ts';
import { singleDeck } from '../../core/games/cards.ts';
import { dice } from '../../core/games/dice.ts';
import { type Game, gameRule } from '../../core/games/game.ts';
import { hilo, hiloReturn } from '../../core/games/hilo.ts';
import { keno } from '../../core/games/keno.ts';
import { limbo } from '../../core/games/limbo.ts';
import { mines } from '../../core/games/mines.ts';
import { plinko } from '../../core/games/plinko.ts';
import { riskSetting } from '../../core/games/settings.ts';
import { tower } from '../../core/games/tower.ts';
import { roulette, rouletteReturn, wheel } from '../../core/games/wheels.ts';
import { minesPricing, towerPricing } from '../../core/payouts/ladder.ts';
import { guessedPayout, payoutRule, type Rounding } from '../../core/payouts/payout-rule.ts';
import { returnPricing } from '../../core/payouts/pricing.ts';
import { kenoPricing, plinkoPricing, wheelPricing } from '../../core/payouts/tables.ts';
import { overUnder, reachTarget } from '../../core/payouts/threshold.ts';
import type { GameRule } from '../../core/rules.ts';
import { SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import {
  FLOAT_DRAW_FROM_0,
  FLOAT_DRAW_FROM_1,
  FLOAT_EACH,
  FLOAT_ROLL,
  floatStream,
} from '../../core/schemes/float-stream.ts';
import { limboDraw } from '../../core/schemes/parts.ts';
import type { DrawOf } from '../../core/schemes/spec.ts';
import { siteRules } from '../../core/site-rules.ts';
import { KENO_TABLES, PLINKO_TABLES, WHEEL_TABLES } from './pay-tables.ts';

/** Multipliers may arrive as 32-bit floats. Payouts arrive unrounded, or cut to eight places in an export. */
const ROUNDING: Rounding = { relative: 1e-6, amount: 1e-8 };

/** Where it is not known how a multiplier is rounded, allow for the two places that the page shows. */
const UNKNOWN_ROUNDING: Rounding = { ...ROUNDING, multiplier: 0.01 };

/** No source gives Stake's prizes at these games, so those of any table stand in. */
const tableGame = (game: Game<DrawOf<'each'>>, returnOf: Parameters<typeof returnPricing>[0]): GameRule =>
  gameRule(game, { confirmed: true, methods: FLOAT_EACH, payout: guessedPayout(returnPricing(returnOf), 0) });

export const stake = siteRules({
  id: 'stake',
  name: 'Stake',
  seeding: 'pair',
  // Published seed pairs start at 1, but no capture shows a rotation followed by its first bet.
  firstNonces: [1, 0],
  commitments: [SHA256_OF_TEXT],
  games: {
    dice: gameRule(dice, {
      confirmed: true,
      methods: FLOAT_ROLL,
      payout: payoutRule({
        pricing: overUnder({ rolls: 10_001, pricedOn: 10_000 }),
        edge: 1,
        rounding: UNKNOWN_ROUNDING,
      }),
    }),
    // Three formulas have been published, and no real bet tells them apart.
    limbo: gameRule(limbo, {
      confirmed: true,
      methods: {
        calculator: floatStream(limboDraw('steps', 1)),
        documented: floatStream(limboDraw('inverse', 1)),
        'calculator-2020': floatStream({ ...limboDraw('steps', 1), steps: 1e8 }),
      },
      payout: guessedPayout(reachTarget('result'), 1),
    }),
    mines: gameRule(mines, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_0,
      payout: payoutRule({ pricing: minesPricing, edge: 1, rounding: ROUNDING }),
    }),
    keno: gameRule(keno, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_1,
      settings: [riskSetting(KENO_TABLES)],
      payout: payoutRule({
        pricing: kenoPricing(KENO_TABLES),
        edge: 1,
        rounding: ROUNDING,
        table: 'poky1084/xBot',
      }),
    }),
    plinko: gameRule(plinko, {
      confirmed: true,
      methods: FLOAT_EACH,
      settings: [riskSetting(PLINKO_TABLES)],
      payout: payoutRule({ pricing: plinkoPricing(PLINKO_TABLES), edge: 1, rounding: ROUNDING }),
    }),
    wheel: gameRule(wheel, {
      confirmed: true,
      methods: FLOAT_EACH,
      settings: [riskSetting(WHEEL_TABLES)],
      payout: payoutRule({ pricing: wheelPricing(WHEEL_TABLES), edge: 1, rounding: ROUNDING }),
    }),
    roulette: tableGame(roulette, rouletteReturn),
    blackjack: tableGame(blackjack, (_params, outcome) => blackjackReturn(outcome)),
    hilo: tableGame(hilo, hiloReturn),
    baccarat: tableGame(baccarat, baccaratReturn),
    'video-poker': gameRule(singleDeck, { confirmed: true, methods: FLOAT_DRAW_FROM_0 }),
    tower: gameRule(tower, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_0,
      payout: payoutRule({
        pricing: towerPricing,
        edge: 2,
        rounding: UNKNOWN_ROUNDING,
        table: 'limbowin100mc/fastbet',
      }),
    }),
  },
});
