import { blackjack } from '../../core/games/blackjack.ts';
import { dice, overUnder } from '../../core/games/dice.ts';
import { gameRule } from '../../core/games/game-rule.ts';
import { keno, kenoPricing } from '../../core/games/keno.ts';
import { limbo, reachTarget } from '../../core/games/limbo.ts';
import { mines, minesPricing } from '../../core/games/mines.ts';
import { plinko, plinkoPricing } from '../../core/games/plinko.ts';
import { roulette } from '../../core/games/roulette.ts';
import { endlessDeck } from '../../core/games/shapes/cards.ts';
import { riskSetting } from '../../core/games/shapes/settings.ts';
import { tower } from '../../core/games/tower.ts';
import { wheel } from '../../core/games/wheel.ts';
import { guessedPayout, payoutRule, type Rounding } from '../../core/payouts/payout-rule.ts';
import { SHA256_OF_BYTES, SHA256_OF_TEXT } from '../../core/schemes/commitment.ts';
import { FLOAT_DRAW_FROM_0, FLOAT_EACH, FLOAT_ROLL, floatStream } from '../../core/schemes/float-stream.ts';
import { CURSOR_HMAC, FLOATS, limboDraw, sample } from '../../core/schemes/parts.ts';
import { siteRules } from '../../core/site-rules.ts';
import { KENO_TABLES, PLINKO_TABLES } from '../stake/pay-tables.ts';

/** How payouts are rounded is unknown. Stakes have eight places. */
const ROUNDING: Rounding = { relative: 1e-6, amount: 1e-8 };

/** A third party's client applies Stake's tables and mines formula here. */
const BORROWED = { edge: 1, rounding: ROUNDING, table: 'limbowin100mc/fastbet' };
const { expert: _, ...PLINKO_RISKS } = PLINKO_TABLES;

/** The help pages describe these, but give no example of them. */
const describedCards = gameRule(endlessDeck, { confirmed: false, methods: FLOAT_EACH });

/** The help page gives the cards, but not whether the second is the player's or the dealer's. */
const blackjackInEitherOrder: typeof blackjack = {
  ...blackjack,
  fits(dealt, shown, draw, terms) {
    if (blackjack.fits(dealt, shown, draw, terms)) return true;
    const { cards = [] } = dealt;
    const inTurns = cards.toSpliced(1, 2, ...cards.slice(1, 3).reverse());
    return !shown.cards && blackjack.fits({ cards: inTurns }, shown, draw, terms);
  },
  // A side bet or insurance can pay on a lost hand.
  wins: (terms, outcome) => blackjack.wins(terms, outcome) || undefined,
};

export const shuffle = siteRules({
  id: 'shuffle',
  name: 'Shuffle',
  seeding: 'pair',
  firstNonces: [0, 1],
  // No real seed was found with its hash.
  commitments: [SHA256_OF_TEXT, SHA256_OF_BYTES],
  advertised: { limbo: { percent: '99', seen: '2026-07-07', source: 'the help centre' } },
  games: {
    dice: gameRule(dice, {
      confirmed: true,
      methods: FLOAT_ROLL,
      payout: guessedPayout(overUnder({ rolls: 10_001, pricedOn: 10_000 }), 1),
    }),
    limbo: gameRule(limbo, {
      confirmed: true,
      methods: { standard: floatStream({ ...limboDraw('smooth-steps', 1), max: 1_000_000 }) },
      payout: guessedPayout(reachTarget('result'), 1),
    }),
    mines: gameRule(mines, {
      confirmed: true,
      methods: FLOAT_DRAW_FROM_0,
      payout: payoutRule({ ...BORROWED, pricing: minesPricing, rounding: { ...ROUNDING, multiplier: 0.01 } }),
    }),
    keno: gameRule(keno, {
      confirmed: true,
      methods: {
        standard: {
          digest: CURSOR_HMAC,
          numbers: { ...FLOATS, reduce: 'scale-up' },
          draw: sample('remove', 1),
        },
      },
      settings: [riskSetting(KENO_TABLES)],
      payout: payoutRule({ ...BORROWED, pricing: kenoPricing(KENO_TABLES) }),
    }),
    plinko: gameRule(plinko, {
      confirmed: true,
      methods: FLOAT_EACH,
      settings: [riskSetting(PLINKO_RISKS)],
      payout: payoutRule({ ...BORROWED, pricing: plinkoPricing(PLINKO_RISKS) }),
    }),
    wheel: gameRule(wheel, { confirmed: true, methods: FLOAT_EACH }),
    roulette: gameRule(roulette, { confirmed: true, methods: FLOAT_EACH }),
    blackjack: {
      ...gameRule(blackjackInEitherOrder, { confirmed: true, methods: FLOAT_EACH }),
      guessedReading: {},
    },
    hilo: describedCards,
    baccarat: describedCards,
    tower: gameRule(tower, { confirmed: true, methods: FLOAT_DRAW_FROM_0 }),
  },
});
