import { describe, expect, test } from 'vitest';
import { verifyRound } from '../../../src/index.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { quoted } from '../../sites/published.ts';

const { games } = SITE_RULES.stake;
const RANKS = '23456789TJQKA';
/** One diamond for each character. */
const cards = (ranks) => [...ranks].map((rank) => RANKS.indexOf(rank) * 4);
const seated = (...hands) => ({ hands, playerHands: hands.length - 1 });
const fits = (game, deal, shown) => games[game].fits({ cards: deal }, shown, {});
const pays = (game, params, outcome) => games[game].payout.multiplier(params, outcome);

// Real bets, from the tests of lotuseuy/stake-provably-fair-verifier. They list every card that was dealt.
test.each([
  ['baccarat', [37, 24, 3, 4], [37, 24], [3, 4]],
  ['baccarat', [49, 37, 6, 40, 26], [49, 37, 26], [6, 40]],
  ['baccarat', [3, 47, 22, 14, 25, 22], [3, 47, 25], [22, 14, 22]],
  ['blackjack', [27, 9, 18, 46, 20, 0], [27, 9, 20], [18, 46, 0]],
  ['blackjack', [42, 37, 30, 11, 45], [42, 37], [30, 11, 45]],
])('%s dealt %j has these hands, and not the other way round', (game, deal, player, house) => {
  expect(fits(game, deal, seated(player, house))).toBe(true);
  expect(fits(game, deal, seated(house, player))).toBe(false);
  expect(fits(game, deal, { hands: [house, player] })).toBe(true);
});

test.each([
  ['a third card goes to the wrong hand', 'baccarat', '23K45', ['23', 'K45']],
  ['a third card is kept back', 'baccarat', '23K7', ['23', 'K7']],
  ['a natural draws', 'baccarat', '9K235', ['9K', '235']],
  ['the draws are exchanged', 'blackjack', 'T2T49K', ['T2K', 'T49']],
  ['the dealer stands on 16', 'blackjack', 'T5T6', ['T5', 'T6']],
  ['the dealer draws on 17', 'blackjack', 'T8T74', ['T8', 'T74']],
])('it does not fit when %s', (_, game, deal, hands) => {
  expect(fits(game, cards(deal), seated(...hands.map(cards)))).toBe(false);
});

test.each([
  ['a soft 17 may stand', 'T8A6', ['T8', 'A6']],
  ['or draw', 'T8A64', ['T8', 'A64']],
  ['the dealer need not draw against a bust', 'T5T2K', ['T5K', 'T2']],
  ['a split takes its cards in any order', '88T7K3', ['83', '8K', 'T7']],
])('at blackjack %s', (_, deal, hands) => {
  expect(fits('blackjack', cards(deal), seated(...hands.map(cards)))).toBe(true);
});

test.each([
  [['AK', 'T9'], 2.5, true],
  [['T9', 'T8'], 2, true],
  [['T3', 'T6K'], 2, true],
  [['T9', 'T9'], 1, undefined],
  [['777', 'AK'], 0, false],
  [['T5K', 'T6'], 0, false],
])('blackjack with %j returns %d', (hands, paid, wins) => {
  const outcome = seated(...hands.map(cards));
  expect([pays('blackjack', {}, outcome), games.blackjack.wins({}, outcome)]).toEqual([paid, wins]);
});

test.each([
  [{ player: 1 }, ['9K', '7K'], 2, true],
  [{ banker: 1 }, ['7K', '9K'], 1.95, true],
  [{ banker: 1 }, ['9K', '7K'], 0, false],
  [{ player: 1 }, ['9K', '9Q'], 1, undefined],
  [{ player: 0.5, tie: 0.5 }, ['9K', '9Q'], 5, true],
])('baccarat with %j on %j returns %d', (chips, hands, paid, wins) => {
  const outcome = seated(...hands.map(cards));
  expect([pays('baccarat', { chips }, outcome), games.baccarat.wins({ chips }, outcome)]).toEqual([
    paid,
    wins,
  ]);
});

test.each([
  [{ 17: 1 }, 17, 36],
  [{ black: 0.5, '13-24': 0.5 }, 17, 2.5],
  [{ red: 0.5, even: 0.5 }, 17, 0],
  [{ even: 1 }, 0, 0],
  [{ row1: 1 }, 17, 0],
  [{ row1: 0.5, odd: 0.5 }, 17, 1],
  [{ row1: 1 }, 16, undefined],
  [{ row2: 1 }, 17, 3],
  [{ row1: 0.5, row3: 0.5 }, 16, 1.5],
])('roulette with %j returns on %d %s', (chips, pocket, paid) => {
  expect(pays('roulette', { chips }, { pocket })).toBe(paid);
});

test.each([
  ['7', ['higher'], '9', true],
  ['7', ['higher'], '7', false],
  ['7', ['higher-equal', 'skip', 'lower'], '7KQ', true],
  ['7', ['skip'], '9', undefined],
  // No source says where an ace ranks.
  ['7', ['lower'], 'A', undefined],
])('hilo from %s with %j and %s wins: %s', (start, moves, drawn, wins) => {
  expect(games.hilo.wins({ startCard: cards(start)[0], moves }, { cards: cards(drawn) })).toBe(wins);
});

describe("video poker's last hand", () => {
  // A hand of ProvablyFair-org/bcgame-videopoker: three cards were drawn to the first and the fourth, for four tens.
  const hand = { ...quoted('bcgame', 'video-poker'), outcome: { cards: [33, 12, 8, 35, 1] } };
  const withFinal = (final, params = hand.params) =>
    verifyRound({ ...hand, params, outcome: { ...hand.outcome, final } });

  test('is checked and paid where the drawn cards are not listed', () => {
    for (const params of [hand.params, { edge: 2 }])
      expect(withFinal([33, 34, 10, 35, 32], params)).toMatchObject({
        verdict: 'match',
        payout: { status: 'match' },
      });
  });

  test('is a mismatch with another card, or with another hold than the bet made', () => {
    expect(withFinal([33, 34, 10, 35, 47]).state).toBe('mismatch');
    expect(withFinal([33, 12, 34, 35, 10]).state).toBe('mismatch');
  });
});
