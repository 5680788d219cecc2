import { expect, test } from 'vitest';
import { RANKS } from './deal.mjs';
import { STEPPED_GAMES } from './stepped-games.mjs';
import { baccarat, roulette } from './table-games.mjs';

/** Floats that deal these ranks in turn. */
function dealing(ranks: string) {
  const left = ranks.split(' ');
  return () => (RANKS.indexOf(left.shift()) + 0.5) / 13;
}

test.for([
  ['number0', 36, [0]],
  ['colorBlack', 2, [2, 4, 6, 8, 10, 11, 13, 15, 17, 20, 22, 24, 26, 28, 29, 31, 33, 35]],
  ['parityEven', 2, [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36]],
  ['range1324', 3, [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]],
  ['row3', 3, [3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36]],
])('roulette’s %s pays %d', ([value, pays, pockets]) => {
  const wheel = [...Array(37).keys()];
  const spin = (pocket) =>
    roulette(() => (pocket + 0.5) / 37, { numbers: [{ value, amount: 5 }] }).multiplier;
  expect(wheel.map(spin)).toEqual(wheel.map((pocket) => (pockets.includes(pocket) ? pays : 0)));
});

test.for([
  ['4 5 K 7', 200],
  ['K 7 4 5', 19.5],
  ['K 8 4 4', 100 + 10 + 9],
])('baccarat dealt %s pays %d', ([cards, payout]) => {
  expect(baccarat(dealing(cards), { player: 100, banker: 10, tie: 1 }).multiplier * 111).toBeCloseTo(payout);
});

test.for([
  ['A K 9 9', [], { multiplier: 2.5 }],
  ['A K A Q', [], { multiplier: 1 }],
  ['9 9 A Q', [], { multiplier: 0 }],
  ['5 6 K 6 9 2', ['double'], { multiplier: 2, amountMultiplier: 2 }],
  ['K 6 K 6 9', ['hit'], { multiplier: 0 }],
])('blackjack dealt %s', ([cards, actions, settled]) => {
  const round = STEPPED_GAMES.blackjack(dealing(cards));
  for (const action of actions) round.next({ action });
  expect(round).toMatchObject({ active: false, ...settled });
});

test.for([
  ['higher', 'K', 13 / 8],
  ['higher', '5', 0],
  ['higherEqual', '5', 13 / 9],
  ['lower', 'A', 13 / 4],
  ['lowerEqual', '6', 0],
  ['equal', '5', 13],
  ['skip', '2', 1],
])('hilo’s %s than a 5, dealt %s', ([guess, card, odds]) => {
  const round = STEPPED_GAMES.hilo(dealing(card), { startCard: { rank: '5' } });
  round.next({ guess });
  expect(round.multiplier).toBeCloseTo(0.99 * odds);
});
