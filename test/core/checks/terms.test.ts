import { expect, test } from 'vitest';
import { compareChoices } from '../../../src/core/checks/choices.ts';
import { compareSettings, compareStake, settingsAsSent } from '../../../src/core/checks/terms.ts';

const bet = (game, params, rest = {}) => ({ game, params, ...rest });

test.each([
  ['dice', { target: 50.5, condition: 'over' }, { target: 50.5002, condition: 'over' }, undefined],
  ['dice', { target: 49.509 }, { target: 49.5 }, undefined],
  ['dice', { target: 50.5 }, { target: 50.51 }, 'target'],
  ['dice', { condition: 'over' }, { condition: 'under' }, 'condition'],
  ['dice', { target: 50.5 }, {}, undefined],
  ['limbo', { target: 999_999.99 }, { target: Math.fround(999_999.99) }, undefined],
  ['keno', { picks: [3, 1, 2] }, { picks: [1, 2, 3] }, undefined],
  ['keno', { picks: [1, 2] }, { picks: [1, 1] }, 'picks'],
  ['mines', { mines: 3, picks: [1, 2] }, { mines: 4, picks: [1] }, 'mines'],
  ['roulette', { chips: { red: 1 } }, { chips: { black: 1 } }, 'chips'],
])('%s sent as %j and settled as %j differs in %s', (game, sent, settled, field) => {
  expect(compareSettings(bet(game, sent), bet(game, settled))?.field).toBe(field);
});

test('a round is paid by the target sent, unless the site had to round that', () => {
  expect(settingsAsSent(bet('dice', { target: 50.5 }), { target: 50.5002 })).toEqual({ target: 50.5 });
  expect(settingsAsSent(bet('dice', { target: 49.509 }), { target: 49.5 })).toEqual({ target: 49.5 });
});

test.each([
  ['0.1', '0.100000000000000000', undefined],
  ['0.123456789', '0.12345678', undefined],
  ['2.345', '2.34', undefined],
  ['0.005', '0.00', 'amount'],
  ['1', '0.999', 'amount'],
  ['1', '2', 'amount'],
])('a stake of %s settled as %s differs in %s', (sent, amount, field) => {
  expect(compareStake(bet('dice', {}, { amount: sent }), bet('dice', {}, { amount }))?.field).toBe(field);
});

test.each([
  [0, '2', 'amount'],
  [1, '2', undefined],
  [1, '3', 'amount'],
  [3, '4', undefined],
])('after %i doubles or splits, a stake of 1 settled as %s differs in %s', (raises, amount, field) => {
  const [sent, settled] = [bet('blackjack', {}, { amount: '1' }), bet('blackjack', {}, { amount })];
  expect(compareStake(sent, settled, raises)?.field).toBe(field);
});

const pick = (game, ...picks) => bet(game, { picks }, { step: 'choice' });
const cashOut = (game) => bet(game, {}, { step: 'cash-out' });
const open = (...picks) => bet('mines', { mines: 1, picks }, { open: true, outcome: { safe: picks } });
/** The one mine lies on tile 9. */
const ended = (...picks) => bet('mines', { mines: 1, picks }, { outcome: { mines: [9] } });
const climbed = (...picks) =>
  bet('tower', { difficulty: 'hard', picks }, { outcome: { rows: [[0], [0], [0]] } });

test.each([
  ['a safe pick', pick('mines', 7), open(3, 7), [3], 'passes'],
  ["another tab's pick before ours", pick('mines', 7), open(3, 5, 7), [3], 'passes'],
  ['a pick that was not taken', pick('mines', 7), open(3), [3], 'passes'],
  ['a lost pick', pick('mines', 9), ended(3, 9), [3], 'passes'],
  [
    'several picks that stop at their mine',
    bet('mines', { picks: [3, 9, 7] }),
    ended(3, 9),
    undefined,
    'passes',
  ],
  ['a cash-out after picks elsewhere', cashOut('mines'), ended(3, 5), [3], 'passes'],
  ['another safe tile', pick('mines', 7), open(3, 5), [3], 'picks'],
  ['another tile, which loses', pick('mines', 7), ended(3, 9), [3], 'picks'],
  ['one more tile, which loses', pick('mines', 7), ended(3, 7, 9), [3], 'picks'],
  ['fewer picks than were sent at once', bet('mines', { picks: [3, 5, 7] }), ended(3), undefined, 'picks'],
  ['a cash-out that loses', cashOut('mines'), ended(3, 9), [3], 'cash-out'],
  ['a pick that is answered with a cash-out', pick('mines', 7), ended(3), [3], 'doubt'],
  ['a lost row', pick('tower', 1), climbed(0, 1), [0], 'passes'],
  ['another column', pick('tower', 0), climbed(0, 1), [0], 'picks'],
  ['an earlier row rewritten', pick('tower', 0), climbed(1, 0), [0], 'picks'],
  ['a cash-out that falls', cashOut('tower'), climbed(0, 1), [0], 'cash-out'],
  ['a card for a hand that stands', cashOut('blackjack'), bet('blackjack', { moves: ['draw'] }), [], 'doubt'],
])('%s', (_, sent, play, before, expected) => {
  const fault = compareChoices(sent, play, before);
  expect(fault?.isDoubt ? 'doubt' : (fault?.difference.field ?? 'passes')).toBe(expected);
});
