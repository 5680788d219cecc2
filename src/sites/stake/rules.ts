import { baccarat } from '../../core/games/baccarat.ts';
import { blackjack } from '../../core/games/blackjack.ts';
import { dice, overUnder } from '../../core/games/dice.ts';
import type { Field, Game, Term } from '../../core/games/game.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { hilo } from '../../core/games/hilo.ts';
import { keno, kenoPricing } from '../../core/games/keno.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { plinko, plinkoPricing } from '../../core/games/plinko.ts';
import { roulette } from '../../core/games/roulette.ts';
import { riskSetting } from '../../core/games/shapes/settings.ts';
import { tower } from '../../core/games/tower.ts';
import { videoPoker } from '../../core/games/video-poker.ts';
import { wheel, wheelPricing } from '../../core/games/wheel.ts';
import { guessedPayout, payoutRule } from '../../core/payouts/payout-rule.ts';
import type { Pricing } from '../../core/payouts/pricing.ts';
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
import { crash, slide } from './crash-rules.ts';
import { ORIGINALS, ROUNDING, UNKNOWN_ROUNDING, WEAK_PRIZES } from './originals-rules.ts';
import { KENO_TABLES, PLINKO_TABLES, WHEEL_TABLES } from './pay-tables.ts';

/** No source gives Stake's prizes at these games, so those of any table stand in. */
const tableGame = (game: Game<Term, Field, DrawOf<'each'>> & { pricing: Pricing }): GameRule =>
  gameRule(game, { confirmed: true, methods: FLOAT_EACH, payout: guessedPayout(game.pricing, 0) });

const VIDEO_POKER = gameRule(videoPoker, {
  confirmed: true,
  methods: FLOAT_DRAW_FROM_0,
  payout: payoutRule({
    pricing: videoPoker.pricing,
    edge: 0,
    rounding: ROUNDING,
    table: 'limbowin100mc/fastbet',
  }),
});

/** The games that other sites have taken over. */
export const CLASSICS: Readonly<Record<string, GameRule>> = {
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
  roulette: tableGame(roulette),
  blackjack: tableGame(blackjack),
  hilo: tableGame(hilo),
  baccarat: tableGame(baccarat),
  'video-poker': VIDEO_POKER,
  tower: gameRule(tower, {
    confirmed: true,
    methods: FLOAT_DRAW_FROM_0,
    payout: payoutRule({
      pricing: tower.pricing,
      edge: 2,
      rounding: UNKNOWN_ROUNDING,
      table: 'limbowin100mc/fastbet',
    }),
  }),
};

export const stake = siteRules({
  id: 'stake',
  name: 'Stake',
  seeding: 'pair',
  // Published seed pairs start at 1, but no capture shows a rotation followed by its first bet.
  firstNonces: [1, 0],
  commitments: [SHA256_OF_TEXT],
  advertised: { crash: { percent: '99', seen: '2025-01', source: "the game's page" } },
  games: {
    ...CLASSICS,
    'video-poker': { ...VIDEO_POKER, guessedReading: WEAK_PRIZES },
    ...ORIGINALS,
    crash,
    slide,
  },
});
