import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { costOfStated } from '../../../src/core/cost.ts';
import { resultText } from '../../../src/core/games/catalogue.ts';
import { explainRound, parseRoundLine, readInput, SITE_RULES, verifyRound } from '../../../src/index.ts';
import { QUOTED, quoted } from '../../sites/published.ts';

const { games } = SITE_RULES.stake;
const ORIGINALS = QUOTED.filter(
  ({ site, game }) => site === 'stake' && !SITE_RULES['float-stream'].games[game],
);

/** The quoted round of a game, with other settings, another result or money. */
const like = (game, { params = {}, ...rest } = {}) => {
  const round = quoted('stake', game);
  return { ...round, params: { ...round.params, ...params }, ...rest };
};

test('each of the 17 games has a quoted round', () => {
  expect(new Set(ORIGINALS.map(({ game }) => game)).size).toBe(17);
});

describe.each(ORIGINALS)('$game', (round) => {
  test('reads back from a CSV as it is written', async () => {
    const { site, game, serverSeed, clientSeed, nonce, params, outcome } = round;
    const cells = { site, game, serverSeed, clientSeed, nonce, ...params, result: resultText(game, outcome) };
    const csv = `${Object.keys(cells)}\n${Object.values(cells)}\n`;
    const read = [];
    for await (const rounds of (await readInput(new Blob([csv]).stream())).rounds) read.push(...rounds);
    expect(read).toMatchObject([{ params, outcome }]);
  });

  test('says in its working what each number gave', () => {
    const { draws } = explainRound(SITE_RULES.stake, round).working;
    expect(draws.length).toBeGreaterThan(0);
    expect(draws.filter(({ gives, name }) => (gives ?? name) === undefined)).toEqual([]);
  });
});

test.each([
  ['diamonds', { gems: ['blue', 'yellow'] }],
  ['diamonds', { gems: ['Blue', 'yellow', 'green', 'orange', 'yellow'] }],
  ['flip', { flips: ['heads'] }],
  ['packs', { cardIds: [214, 122] }],
  ['moles', { holes: [[5, 1], [3]] }],
  ['darts', { rotation: 0.10281, distance: 0.593 }],
  ['drill', { multipliers: [Math.fround(2.94)] }],
  ['bars', { multipliers: [0.12, 0.28] }],
])('%s matches as %j', (game, outcome) => {
  expect(verifyRound(like(game, { outcome })).verdict).toBe('match');
});

test.each([
  ['diamonds', { gems: ['black'] }],
  ['diamonds', { gems: ['blue', 'yellow', 'green', 'pink', 'yellow', 'red'] }],
  ['diamonds', { multiplier: 1.5 }],
  ['flip', { flips: ['edge'] }],
  ['rock-paper-scissors', { throws: ['lizard'] }],
  ['pump', { safeSteps: 25 }],
  ['chicken', { safeSteps: 20 }],
  ['cases', { multiplier: 777 }],
  ['cases', { multiplier: -2 }],
  ['bars', { multipliers: [5] }],
  ['darts', { rotation: 1.5 }],
  ['darts', { multiplier: 0.5 }],
  ['snakes', { totals: [13] }],
  ['tarot', { multipliers: [1.5, 0.4] }],
  ['packs', { cardIds: [241] }],
  ['prime-dice', { roll: 150 }],
  ['drill', { multipliers: [0.5] }],
  ['moles', { holes: [[1, 7]] }],
  ['moles', { holes: [[1, 5, 2]] }],
  ['scarab-spin', { spins: [[30, 23, 24, 9, 15]] }],
  [
    'scarab-spin',
    {
      spins: [
        [11, 23, 24, 9, 15],
        [1, 1, 1, 1, 1],
      ],
    },
  ],
  ['blue-samurai', { symbols: ['scatter'] }],
  ['dice', { roll: 150 }],
  ['roulette', { pocket: 37 }],
  ['blackjack', { cards: [52] }],
])('%s cannot give %j, and that accuses nobody', (game, outcome) => {
  const check = verifyRound(like(game, { outcome, amount: '1', payout: '0' }));
  expect(check).toMatchObject({ verdict: 'unchecked', state: 'impossible-result' });
});

test.each([
  ...['pump', 'chicken', 'cases', 'bars', 'darts', 'snakes', 'tarot'].map((game) => [
    game,
    { difficulty: 'insane' },
  ]),
  ['cases', { difficulty: 'master' }],
  ['cases', { difficulty: 'constructor' }],
  ['bars', { tileCount: 6 }],
  ['moles', { moles: 7 }],
  ['pump', { stepCount: 25 }],
  ['flip', { moves: ['edge'] }],
  ['drill', { drill: 0 }],
])('%s has no %j', (game, params) => {
  const check = verifyRound(like(game, { params, amount: '1', payout: '0' }));
  expect(check).toMatchObject({
    verdict: 'unchecked',
    state: 'unknown-settings',
    problem: Object.keys(params)[0],
  });
});

/** What the quoted rounds pay, worked out from the published rules. */
const PAID = [
  // blue yellow green pink yellow
  ['diamonds', {}, 0.1],
  // heads heads heads heads tails
  ['flip', { moves: ['heads', 'heads', 'heads'] }, 7.84],
  ['flip', { moves: ['heads', 'tails'] }, 0],
  // paper rock scissors
  ['rock-paper-scissors', { moves: ['scissors', 'rock', 'rock'] }, 3.92],
  ['rock-paper-scissors', { moves: ['scissors', 'scissors'] }, 0],
  // Clients record these two, and the calculator shows 1.53 for nine pumps.
  ['pump', { stepCount: 1 }, 1.0208333333333335],
  ['chicken', { stepCount: 1 }, 1.031578947368421],
  ['pump', { stepCount: 9 }, 1.53125],
  ['pump', { stepCount: 10 }, 0],
  ['cases', {}, 2],
  // 0.6, 1.4, 0.3, 0.3 and 0.3, each over 5
  ['bars', { picks: [0, 1, 2, 3, 4] }, 0.58],
  ['darts', {}, 3.1],
  // 1.5 1 0.4
  ['tarot', {}, 0.6],
  // 122, 128, 205, 207 and 214
  ['packs', {}, 0.35],
  // 2.94 1.77 6.1
  ['drill', { drill: 1, target: 2.94 }, 2.94],
  ['drill', { drill: 2, target: 1.78 }, 0],
  // 1 5 | 0 3 | 4 0
  ['moles', { picks: [5, 0] }, 12.005],
  ['moles', { picks: [5, 0, 1] }, 0],
];

describe.each(PAID)('%s with %j pays %d', (game, params, due) => {
  test('and less is a short payout', () => {
    const paying = (payout) => verifyRound(like(game, { params, amount: '100', payout: String(payout) }));
    expect(paying(100 * due)).toMatchObject({ verdict: 'match', payout: { status: 'match' } });
    expect(paying(due ? 100 * due - 6 : 6).payout.status).toBe(due ? 'short' : 'over');
  });

  test('and that multiplier alone shows the result', () => {
    const fitting = (nonce) =>
      verifyRound(like(game, { params, nonce, outcome: { multiplier: Math.fround(due) } }));
    expect(fitting(quoted('stake', game).nonce).verdict).toBe('match');
    const others = Array.from({ length: 400 }, (_, nonce) => fitting(1000 + nonce).verdict);
    const bound = 400 * games[game].luck(like(game, { params }).params, { multiplier: due });
    expect(others).toContain('mismatch');
    expect(others.filter((verdict) => verdict === 'match').length).toBeLessThanOrEqual(
      bound + 4 * Math.sqrt(bound) + 1,
    );
  });
});

test('a win that was shown as a loss costs its prize', () => {
  const round = like('pump', {
    params: { stepCount: 9 },
    outcome: { multiplier: 0 },
    amount: '8',
    payout: '0',
  });
  expect(costOfStated(SITE_RULES.stake, round, verifyRound(round))).toMatchObject({
    cause: 'result',
    owed: '12.25',
  });
});

test.each([
  ['pump', { safeSteps: 3 }],
  ['flip', { flips: ['tails'] }],
  ['drill', { multipliers: [1.5] }],
  ['snakes', { totals: [7] }],
])('a multiplier that cannot be tested does not excuse %s with %j', (game, result) => {
  expect(verifyRound(like(game, { outcome: { ...result, multiplier: 0 } })).state).toBe('mismatch');
});

test.each([
  [1.53, 'match'],
  [1.531, 'match'],
  [1.5312, 'match'],
  [1.5313, 'match'],
  [1.5, 'impossible-result'],
  [1.5314, 'impossible-result'],
])('nine pumps pay 1.53125, and written as %d that is %s', (multiplier, state) => {
  expect(verifyRound(like('pump', { params: { stepCount: 9 }, outcome: { multiplier } })).state).toBe(state);
});

// 9 6 9 4 8, which at medium has a snake on the second roll
test.each([
  ['easy', { multiplier: 1.188 }, 'match'],
  ['easy', { multiplier: 2.6 }, 'method-unconfirmed'],
  ['easy', { totals: [9, 6], multiplier: 2.6 }, 'method-unconfirmed'],
  ['easy', { totals: [2, 3], multiplier: 2.6 }, 'mismatch'],
  ['easy', { multiplier: 0 }, 'mismatch'],
  ['medium', { multiplier: 10 }, 'mismatch'],
])('two rolls of snakes at %s, shown as %j, are %s', (difficulty, outcome, state) => {
  expect(verifyRound(like('snakes', { params: { difficulty, stepCount: 2 }, outcome })).state).toBe(state);
});

describe("a sheet's Result", () => {
  async function readRow(game, params, result) {
    const { site, serverSeed, clientSeed, nonce, params: settings } = like(game, { params });
    const cells = { site, game, serverSeed, clientSeed, nonce, ...settings, result };
    const csv = `${Object.keys(cells).join(';')}\n${Object.values(cells).join(';')}\n`;
    const notices = [];
    const input = await readInput(new Blob([csv]).stream(), { onNotice: (notice) => notices.push(notice) });
    const read = [];
    for await (const rounds of input.rounds) read.push(...rounds);
    return { verdict: verifyRound(read[0]).verdict, notices: notices.map(({ message }) => message) };
  }

  test.each([
    ['pump', { stepCount: 9 }, '1.53x', 'match'],
    ['pump', {}, '0', 'mismatch'],
    ['tarot', {}, '0,6×', 'match'],
    ['tarot', {}, '0x', 'mismatch'],
    ['tarot', {}, '1,5', 'unchecked'],
    ['tarot', {}, '1.5', 'match'],
    ['tarot', {}, '1.5x 1x 0.4x', 'match'],
    ['diamonds', {}, 'Pays 0,10', 'match'],
  ])('of %s with %j, written %s, is %s', async (game, params, result, verdict) => {
    expect((await readRow(game, params, result)).verdict).toBe(verdict);
  });

  test.each([
    ['pump', {}, 'Win', /"Win" .* not a number/],
    ['diamonds', {}, '2.00', /"2.00" .* not a list of words/],
    ['drill', { target: 'high' }, '2.94 1.77 6.1', /"high" .* not a number/],
    ['pump', { stepCount: 10 }, '0', /may be what the round paid/],
    ['drill', {}, '1.77', /may be what the round paid/],
    ['tarot', {}, '0', /may be what the round paid/],
  ])('of %s with %j, written %s, costs only its row', async (game, params, result, cause) => {
    expect(await readRow(game, params, result)).toEqual({
      verdict: 'unchecked',
      notices: [expect.stringMatching(cause)],
    });
  });
});

test.each([
  ['diamonds', { gems: [0, 1] }, /a list of words\.$/],
  ['tarot', { multipliers: ['high'] }, /a list of numbers\.$/],
  ['snakes', { totals: [2.5] }, /a list of whole numbers, 0 or more\.$/],
])('a rounds file is told what list %s takes', (game, outcome, wanted) => {
  expect(() => parseRoundLine(JSON.stringify(like(game, { outcome })))).toThrow(wanted);
});

test('a multiplier proves nothing without the steps that it was paid for', () => {
  const check = verifyRound(like('pump', { outcome: { multiplier: 0 } }));
  expect(check).toMatchObject({ verdict: 'unchecked', state: 'outcome-not-seen' });
});

test.each([
  // 9 6 9 4 8
  ['snakes', { stepCount: 2 }, 1.188],
  // 23.22
  ['prime-dice', { lower: 20, upper: 30 }, 9.9],
  ['prime-dice', { lower: 30, upper: 80, inverted: true }, 1.98],
  ['prime-dice', { lower: 0, upper: 5, secondLower: 20, secondUpper: 25 }, 9.9],
])('%s with %j is thought to pay %d, and only a win that pays nothing is short', (game, params, due) => {
  const round = like(game, { params, amount: '1' });
  expect(games[game].payout.multiplier(round.params, round.outcome)).toBeCloseTo(due, 9);
  expect(['0.5', '0'].map((payout) => verifyRound({ ...round, payout }).payout.status)).toEqual([
    'not-checked',
    'short',
  ]);
});

test.each(['scarab-spin', 'tome-of-life', 'blue-samurai'])('no payout of %s is checked', (game) => {
  expect(verifyRound(like(game, { amount: '1', payout: '0' }))).toMatchObject({
    verdict: 'match',
    payout: { status: 'not-checked' },
  });
});

test.each([
  ['diamonds', {}, 0.9829, 4],
  ['packs', {}, 0.98, 6],
  ['drill', { drill: 1, target: 2 }, 0.98, 9],
  ...['easy', 'medium', 'hard', 'expert'].flatMap((difficulty) => [
    ['cases', { difficulty }, 0.98, 9],
    ['bars', { difficulty, tileCount: 3 }, 0.98, 9],
    ['tarot', { difficulty }, 0.98, 2],
    ['darts', { difficulty }, 0.9795, 2.6],
  ]),
])('%s with %j returns %d, as published', (game, params, published, places) => {
  expect(games[game].payout.odds(params, { multiplier: 0 }).mean).toBeCloseTo(published, places);
});

test.each([
  ['a royal flush', [32, 36, 40, 44, 48], 800],
  ['a straight flush from the ace', [48, 0, 4, 8, 12], 60],
  ['four alike', [0, 1, 2, 3, 20], 22],
  ['a full house', [0, 1, 2, 20, 21], 9],
  ['a flush', [0, 8, 16, 24, 48], 6],
  ['a straight to the ace', [33, 36, 40, 44, 48], 4],
  ['three alike', [0, 1, 2, 20, 25], 3],
  ['two pairs', [0, 1, 20, 21, 25], 2],
  ['jacks', [36, 37, 0, 4, 8], 1],
  ['tens', [32, 33, 0, 4, 8], 0],
  ['a run round the corner', [45, 48, 0, 4, 8], 0],
])('video poker pays for %s', (_name, hand, prize) => {
  const { multiplier } = games['video-poker'].payout;
  const cards = [hand[0], 50, hand[1], 51, hand[2]];
  expect(multiplier({ held: [0, 2, 4] }, { cards: [...cards, hand[3], hand[4], 30] })).toBe(prize);
  expect(multiplier({ held: [0, 2, 4] }, { cards, hands: [[hand[4], ...cards, hand[3]]] })).toBe(prize);
  expect(multiplier({}, { cards })).toBeUndefined();
});

test('a float just above a bound of the table fits the row on either side', () => {
  const seeds = { serverSeed: 'sliver', clientSeed: 'sliver', nonce: 828071 };
  const digest = createHmac('sha256', 'sliver').update(`sliver:${seeds.nonce}:0`).digest();
  const floats = [0, 4, 8, 12, 16].map((at) => digest.readUInt32BE(at) / 2 ** 32);
  // The first thirty cards, from 240 down, have 1.2% each.
  const float = floats.find((each) => each < 0.36 && each % 0.012 < 1e-8);
  const card = 240 - Math.floor(float / 0.012);
  const verdictOf = (id) =>
    verifyRound({ site: 'stake', game: 'packs', params: {}, ...seeds, outcome: { cardIds: [id] } }).verdict;
  expect([card, card + 1].map(verdictOf)).toEqual(['match', 'match']);
});

test("blue samurai's special game is not judged", () => {
  const rounds = Array.from({ length: 600 }, (_, nonce) => like('blue-samurai', { nonce }));
  const round = rounds.find(
    (each) => verifyRound(each).dealt.symbols.slice(0, 3).join() === 'samurai,samurai,samurai',
  );
  const { symbols } = verifyRound(round).dealt;
  const verdictOf = (shown) => verifyRound({ ...round, outcome: { symbols: shown } }).state;
  expect(verdictOf([...symbols, 'samurai'])).toBe('method-unconfirmed');
  expect(verdictOf(['s1', ...symbols.slice(1), 'samurai'])).toBe('mismatch');
});
