import { beforeEach, expect, test } from 'vitest';
import { createShuffleAdapter } from '../../../src/sites/shuffle/adapter.ts';
import { HASH, LATER, NEXT, SEED, sessionOf, UNREADABLE } from './session.ts';

const GRAPHQL = 'POST /main-api/graphql/api/graphql';
const bet = (game, actions, more = {}) => ({
  id: 'b1',
  amount: '0.1',
  payout: '0',
  currency: 'USDT',
  multiplier: 0,
  shuffleOriginalActions: actions.map((action) => ({ action: { blitz: null, [game]: action } })),
  ...more,
});

let shuffle;
beforeEach(() => {
  shuffle = sessionOf(createShuffleAdapter());
});

test('the rotation is read by status, in any order', () => {
  const seeds = [
    { clientSeed: 'old', seed: SEED, hashedSeed: HASH, status: 'WHATEVER', currentNonce: 42 },
    { clientSeed: null, seed: null, hashedSeed: LATER, status: 'NEXT', currentNonce: 0 },
    { clientSeed: 'new', seed: null, hashedSeed: NEXT, status: 'ACTIVE', currentNonce: '0' },
  ];
  expect(
    shuffle.call(
      GRAPHQL,
      { operationName: 'ChangeGameSeed', variables: { clientSeed: 'new' } },
      { data: { gameSeedChangeAndReveal: seeds } },
    ),
  ).toEqual([
    { kind: 'rotation', hash: NEXT, sentClientSeed: 'new' },
    { kind: 'pair', hash: NEXT, nextHash: LATER, clientSeed: 'new', counter: 0 },
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
  ]);
});

test.each([
  [
    'dice',
    { resultValue: '43.05', userValue: '50', userDiceDirection: 'BELOW' },
    { target: 50, condition: 'under' },
    { roll: 43.05 },
  ],
  ['limbo', { resultValue: 2.29, userValue: 2 }, { target: 2 }, { result: 2.29 }],
  [
    'keno',
    { results: [18, 40], selected: [1], risk: 'LOW_RISK' },
    { picks: [1], risk: 'low' },
    { drawn: [18, 40] },
  ],
  ['plinko', { results: [1, 0], rows: 2, risk: 'HIGH_RISK' }, { rows: 2, risk: 'high' }, { path: 'RL' }],
  [
    'wheel',
    { resultSegment: 8, segments: 'TWENTY', risk: 'LOW' },
    { segments: 20, risk: 'low' },
    { segment: 8 },
  ],
  [
    'tower',
    { towerResult: [[0, 1]], towerDifficulty: 'MEDIUM', selected: [1] },
    { difficulty: 'medium', picks: [1] },
    { rows: [[0, 1]] },
  ],
  ['blitz', { cards: [1] }, {}, undefined],
])('%s', (game, action, params, outcome) => {
  const facts = shuffle.call(GRAPHQL, {}, { data: { [`${game}Play`]: bet(game, [action]) } });
  expect(facts).toEqual([
    {
      kind: 'round',
      id: 'b1',
      game,
      params,
      outcome,
      amount: '0.1',
      payout: '0',
      multiplier: '0',
      currency: 'usdt',
    },
  ]);
});

test('a mines round is open until an action has the board', () => {
  const actions = [
    { minesCount: 3, selected: [], minesResult: null },
    { selected: [12], winMultiplier: '1.125', minesResult: [] },
    { selected: [4], winMultiplier: '0', minesResult: [20, 21, 4] },
  ];
  const step = (field, count) =>
    shuffle.call(
      GRAPHQL,
      { variables: { data: { selected: actions[count - 1].selected } } },
      { data: { [field]: bet('mines', actions.slice(0, count), { gameSeedNonce: 7 }) } },
    )[0];
  expect(step('minesStart', 1)).toMatchObject({ nonce: 7, open: true, params: { mines: 3, picks: [] } });
  expect(step('minesNext', 2)).toMatchObject({
    open: true,
    continued: true,
    outcome: { safe: [12] },
    steps: ['1.125'],
  });
  expect(step('minesNext', 3).outcome).toEqual({ mines: [20, 21, 4], safe: [12], hit: [4] });
});

test("a look-up has the bet's own nonce, not the pair's counter", () => {
  const gameSeed = { clientSeed: 'mine', seed: SEED, hashedSeed: HASH, currentNonce: 42 };
  expect(
    shuffle.call(
      GRAPHQL,
      {},
      { data: { bet: bet('dice', [{ resultValue: 1 }], { gameSeed, gameSeedNonce: 7 }) } },
    ),
  ).toEqual([
    {
      kind: 'detail',
      id: 'b1',
      nonce: 7,
      hash: HASH,
      clientSeed: 'mine',
      serverSeed: SEED,
      outcome: { roll: 1 },
    },
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
  ]);
});

test('crash, a refusal, a lost request and a cut reply', () => {
  const unanswered = { kind: 'unanswered', game: 'limbo', params: { target: 2 }, amount: '1' };
  const request = { operationName: 'LimboPlay', variables: { data: { bet: '2', amount: '1' } } };
  expect(
    shuffle.call(GRAPHQL, {}, { data: { crashPlay: bet('crash', [{}], { gameSeedNonce: 9 }) } }),
  ).toEqual([]);
  expect(shuffle.call(GRAPHQL, request, { errors: [{ message: 'BALANCE_NOT_ENOUGH' }], data: null })).toEqual(
    [{ ...unanswered, answer: 'refusal' }],
  );
  expect(shuffle.fail(GRAPHQL, request)).toEqual([unanswered]);
  expect(shuffle.call(GRAPHQL, request, '{"data":{"limbo')).toEqual([
    { ...unanswered, answer: 'no-bet' },
    UNREADABLE,
  ]);
});

const ask = (kind, field, data = {}) => ({
  query: `${kind} { ${field}(data: $data) { id shuffleOriginalActions { action } } }`,
  variables: { data },
});

test('a mutation of any name is a bet if it answers with actions, and takes one nonce', () => {
  const play = (field, value, data) =>
    shuffle.call(GRAPHQL, ask('mutation', field, data), { data: { [field]: value } });
  const taken = (facts) => facts.map(({ game, continued }) => [game, !continued]);
  expect(taken(play('blackjackBet', bet('blackjack', [{}])))).toEqual([['blackjack', true]]);
  expect(taken(play('blackjackHit', bet('blackjack', [{}])))).toEqual([['blackjack', false]]);
  expect(taken(play('hiloGuess', bet('hilo', [{}, {}], { id: 'resumed' })))).toEqual([['hilo', false]]);
  expect(play('spin', bet('roulette', [{ resultValue: 7 }], { id: 'r' }))[0].outcome).toEqual({ pocket: 7 });
  expect(play('crashBet', bet('crash', [{}], { id: 'c' }))).toEqual([]);
  expect(play('shareBet', bet('dice', [{}], { id: 'past' }), { betId: 'past' })).toEqual([]);
  expect(shuffle.fail(GRAPHQL, ask('mutation', 'blackjackBet', { amount: '1' }))).toEqual([
    { kind: 'unanswered', game: 'blackjack', params: {}, amount: '1' },
  ]);
});

test.each([
  ['query', 'blackjackBet', bet('blackjack', [{}])],
  ['subscription', 'latestBet', bet('blackjack', [{}])],
  ['mutation', 'myBets', [bet('blackjack', [{}])]],
])('the %s %s is no bet', (kind, field, value) => {
  expect(shuffle.call(GRAPHQL, ask(kind, field), { data: { [field]: value } })).toEqual([]);
});

test.each(['blackjack', 'hilo'])('%s is open until it has a completedAt', (game) => {
  const play = (field, more) =>
    shuffle.call(GRAPHQL, ask('mutation', game + field), {
      data: { [game + field]: bet(game, [{}], more) },
    })[0];
  expect(play('Start', { completedAt: null })).toMatchObject({ open: true });
  const won = play('Next', { completedAt: '2026-01-01T00:00:00.000Z', payout: '0.2' });
  expect([won.open, won.payout]).toEqual([undefined, '0.2']);
});
