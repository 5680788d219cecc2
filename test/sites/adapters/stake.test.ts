// @vitest-environment happy-dom
import { beforeEach, describe, expect, test } from 'vitest';
import { createPrimediceAdapter } from '../../../src/sites/primedice/adapter.ts';
import { createStakeAdapter } from '../../../src/sites/stake/adapter.ts';
import { HASH, NEXT, SEED, sessionOf, UNREADABLE } from './session.ts';

const GRAPHQL = 'POST /_api/graphql';
const user = (nonce = 0) => ({
  id: 'me',
  activeClientSeed: { id: 'c', seed: 'mine' },
  activeServerSeed: { id: 's', nonce, seedHash: HASH, nextSeedHash: NEXT },
});
const pair = { kind: 'pair', account: 'me', hash: HASH, nextHash: NEXT, clientSeed: 'mine', counter: 0 };
const bet = (game, state, more = {}) => ({
  id: 'b1',
  active: false,
  currency: 'usdt',
  amount: 1,
  payout: 0,
  payoutMultiplier: 0,
  game,
  user: { id: 'me', name: 'player' },
  state,
  ...more,
});
const card = (text) => ({ rank: text.slice(0, -1), suit: text.at(-1) });
const dice = bet('dice', { result: 59.67, target: 50.5, condition: 'above' });

let stake;
beforeEach(() => {
  stake = sessionOf(createStakeAdapter());
});

describe('seeds', () => {
  test('the pair is known by its shape, at either address and in a batch', () => {
    expect(stake.call('POST /_api/v1/graphql', {}, { data: { user: user() } })).toEqual([pair]);
    expect(stake.call(GRAPHQL, [{}], [{ data: { user: user(42) } }])).toEqual([{ ...pair, counter: 42 }]);
  });

  test.each([
    [{ variables: { seed: 'typed' } }],
    [{ query: 'mutation($s: String!) { rotateSeedPair(seed: $s) { id } }', variables: { s: 'typed' } }],
  ])('a rotation keeps the client seed that was sent, not its echo', (request) => {
    expect(
      stake.call(GRAPHQL, request, { data: { rotateSeedPair: { clientSeed: { user: user() } } } }),
    ).toEqual([{ kind: 'rotation', account: 'me', hash: HASH, sentClientSeed: 'typed' }, pair]);
  });

  test.each([
    { user: { ...user(), activeServerSeed: { nonce: 0, hashedSeed: HASH, nextSeedHash: NEXT } } },
    { user: { activeServerSeed: { commitment: HASH } } },
    { user: { activeServerSeed: { seedHash: 'cut' } } },
    { user: { currentServerSeed: user().activeServerSeed } },
    { rotateServerSeed: { hashedSeed: HASH } },
  ])('a pair in another shape is a gap (%#)', (data) => {
    expect(stake.call(GRAPHQL, {}, { data })).toContainEqual(UNREADABLE);
  });

  test.each([null, { activeServerSeed: { id: 's', nonce: 4 } }, { activeClientSeed: { seed: 'mine' } }])(
    'a user without a hash is no gap (%#)',
    (user) => {
      expect(stake.call(GRAPHQL, { query: '{ seed }' }, { data: { user } })).toEqual([]);
    },
  );

  test('a refused rotation is nothing', () => {
    expect(
      stake.call(GRAPHQL, { variables: { seed: 'x' } }, { data: { rotateSeedPair: null }, errors: [{}] }),
    ).toEqual([]);
  });

  test('a seed by hash is presented for the hash that was asked about', () => {
    const ask = (seed) =>
      stake.call(GRAPHQL, { variables: { hash: HASH } }, { data: { serverSeedByHash: { seed } } });
    expect(ask(null)).toEqual([]);
    expect(ask(SEED)).toEqual([{ kind: 'reveal', hash: HASH, serverSeed: SEED }]);
  });

  test("a look-up reveals, and another player's gives only candidates", () => {
    const lookUp = (id) => ({
      data: {
        bet: {
          id: 'outer',
          bet: {
            id: 'b1',
            game: 'keno',
            nonce: 17,
            clientSeed: { seed: 'mine' },
            serverSeed: { seed: SEED, seedHash: HASH },
            user: { id },
          },
        },
      },
    });
    stake.call(GRAPHQL, {}, { data: { user: user() } });
    expect(stake.call(GRAPHQL, {}, lookUp('me'))).toEqual([
      {
        kind: 'detail',
        id: 'b1',
        account: 'me',
        nonce: 17,
        hash: HASH,
        clientSeed: 'mine',
        serverSeed: SEED,
      },
      { kind: 'reveal', hash: HASH, serverSeed: SEED },
    ]);
    expect(stake.call(GRAPHQL, {}, lookUp('other'))).toEqual([{ text: SEED }, { text: HASH }]);
  });
});

describe('bets', () => {
  test('amounts keep every digit', () => {
    const reply = JSON.stringify({ diceRoll: dice }).replace(
      '"amount":1,"payout":0',
      '"amount":2.1758e-05,"payout":0.123456789012345678901',
    );
    expect(stake.call('POST /_api/casino/dice/roll', {}, reply)).toEqual([
      {
        kind: 'round',
        id: 'b1',
        account: 'me',
        game: 'dice',
        sent: { game: 'dice', params: {} },
        params: { target: 50.5, condition: 'over' },
        outcome: { roll: 59.67 },
        amount: '2.1758e-05',
        payout: '0.123456789012345678901',
        multiplier: '0',
        currency: 'usdt',
      },
    ]);
  });

  test.each([
    ['limbo', { result: 4.39, multiplierTarget: 2 }, { target: 2 }, { result: 4.39 }],
    [
      'keno',
      { drawnNumbers: [0, 39], selectedNumbers: [4], risk: 'low' },
      { picks: [5], risk: 'low' },
      { drawn: [1, 40] },
    ],
    [
      'plinko',
      { path: ['L', 'R'], rows: 2, risk: 'high', point: 395.87 },
      { rows: 2, risk: 'high' },
      { path: 'LR' },
    ],
    ['wheel', { result: 5, segments: 10, risk: 'low' }, { segments: 10, risk: 'low' }, { segment: 5 }],
    ['roulette', { result: 0 }, {}, { pocket: 0 }],
    [
      'roulette',
      {
        result: 0,
        numbers: [{ value: 'number0', amount: 1 }],
        colors: [{ value: 'colorRed', amount: 2 }],
        ranges: [{ value: 'range0112', amount: 4 }],
        rows: [{ value: 'row1', amount: 1 }],
      },
      { chips: { 0: 0.125, red: 0.25, '1-12': 0.5, row1: 0.125 } },
      { pocket: 0 },
    ],
    [
      'hilo',
      {
        startCard: card('5D'),
        rounds: [
          { card: card('AH'), guess: 'skip' },
          { card: card('2D'), guess: 'higherEqual' },
        ],
      },
      { startCard: 12, moves: ['skip', 'higher-equal'] },
      { cards: [49, 0] },
    ],
    [
      'baccarat',
      { playerCards: [card('10S')], bankerCards: [card('2C')] },
      {},
      { hands: [[34], [3]], playerHands: 1 },
    ],
    [
      'blackjack',
      { player: [{ cards: ['2D', '3D'].map(card) }], dealer: [{ cards: ['4D', 'AC'].map(card) }] },
      { moves: [] },
      {
        playerHands: 1,
        hands: [
          [0, 4],
          [8, 51],
        ],
      },
    ],
    [
      'blackjack',
      { player: [{ cards: ['KD', 'KH', 'KS'].map(card) }], dealer: [{ cards: [card('4D')] }] },
      { moves: ['draw'] },
      undefined,
    ],
    [
      'dragonTower',
      { difficulty: 'hard', rounds: [[1], [0]], tilesSelected: [1] },
      { difficulty: 'hard', picks: [1] },
      { rows: [[1], [0]] },
    ],
    ['pinball', { anything: 1 }, {}, undefined],
  ])('%s', (game, state, params, outcome) => {
    const facts = stake.call(`POST /_api/casino/${game}/bet`, {}, { [`${game}Bet`]: bet(game, state) });
    expect(facts.map((fact) => [fact.game, fact.params, fact.outcome])).toEqual([
      [game.replace('dragonTower', 'tower'), params, outcome],
    ]);
  });

  test('a mines round repeats what is known at each step, and takes one nonce', () => {
    const rounds = [
      { field: 6, payoutMultiplier: 1.125 },
      { field: 12, payoutMultiplier: 0 },
    ];
    const step = (action, count, mines) =>
      stake.call(
        `POST /_api/casino/mines/${action}`,
        {},
        { any: bet('mines', { minesCount: 3, rounds: rounds.slice(0, count), mines }, { active: !mines }) },
      )[0];
    expect(step('bet', 0, null)).toEqual({
      kind: 'round',
      id: 'b1',
      account: 'me',
      game: 'mines',
      sent: { game: 'mines', params: {} },
      params: { mines: 3, picks: [] },
      amount: '1',
      currency: 'usdt',
      open: true,
    });
    expect(step('next', 1, null)).toMatchObject({
      open: true,
      continued: true,
      outcome: { safe: [6] },
      steps: ['1.125'],
    });
    expect(step('next', 2, [16, 12, 21])).toMatchObject({
      continued: true,
      payout: '0',
      params: { picks: [6, 12] },
      outcome: { mines: [16, 12, 21], safe: [6], hit: [12] },
    });
  });

  test('a lost auto-bet does not call a safe tile a mine', () => {
    const rounds = [1, 2].map((field) => ({ field, payoutMultiplier: 0 }));
    const [round] = stake.call(
      'POST /_api/casino/mines/bet',
      { fields: [1, 2] },
      { minesBet: bet('mines', { minesCount: 1, rounds, mines: [2] }) },
    );
    expect(round.outcome).toEqual({ mines: [2] });
  });

  test('a resumed round is not a new bet', () => {
    const resume = (activeCasinoBet) =>
      stake.call('POST /_api/casino/active-bet/mines', {}, { user: { id: 'me', activeCasinoBet } });
    expect(resume(null)).toEqual([]);
    expect(resume(bet('mines', { minesCount: 3, rounds: [] }, { active: true }))).toMatchObject([
      { open: true, continued: true },
    ]);
  });

  test.each(['chicken/getstate', 'moles/getState'])('%s never places a bet', (path) => {
    const game = path.split('/')[0];
    const ask = (active) => stake.call(`POST /_api/casino/${path}`, {}, { any: bet(game, {}, { active }) });
    expect(stake.call(`POST /_api/casino/${path}`, {}, { any: null })).toEqual([]);
    expect(ask(false)).toEqual([]);
    expect(ask(true)).toMatchObject([{ open: true, continued: true }]);
    expect(ask(false)).toMatchObject([{ continued: true }]);
  });

  test('bets through GraphQL count, and those outside the pair do not', () => {
    const mutate = (field, value) =>
      stake.call(GRAPHQL, { query: `mutation { ${field}(amount: 1) { id } }` }, { data: { [field]: value } });
    expect(mutate('flipBet', bet('flip', {}))).toMatchObject([{ kind: 'round', game: 'flip' }]);
    expect(mutate('multiplayerCrashBet', bet('crash', {}))).toMatchObject([{ inRound: {} }]);
    expect(mutate('sportBet', bet('sport', {}))).toEqual([]);
    expect(
      stake.call(GRAPHQL, { query: 'query { latestBet { id } }' }, { data: { latestBet: dice } }),
    ).toEqual([]);
  });

  test('a refusal is kept as one, while a failure or a gateway error is an unanswered bet', () => {
    const request = { target: 2, condition: 'below', amount: 3, currency: 'btc', identifier: 'secret' };
    const unanswered = [
      {
        kind: 'unanswered',
        game: 'dice',
        params: { target: 2, condition: 'under' },
        amount: '3',
        currency: 'btc',
      },
    ];
    const refusal = { errors: [{ errorType: 'insufficientBalance' }], data: null };
    for (const status of [200, 400, 500])
      expect(stake.call('POST /_api/casino/dice/roll', request, refusal, status)).toEqual([
        { ...unanswered[0], answer: 'refusal' },
      ]);
    expect(stake.call('POST /_api/casino/dice/roll', request, '<html>', 502)).toEqual(unanswered);
    expect(stake.fail('POST /_api/casino/dice/roll', request)).toEqual(unanswered);
    expect(stake.fail('POST /_api/casino/mines/next', { fields: [7] })).toEqual([
      { kind: 'unanswered', game: 'mines', params: { picks: [7] }, step: 'choice' },
    ]);
  });

  test('a renamed field leaves a round without an outcome, and a cut reply a bet unaccounted for', () => {
    const [round, gap] = stake.call(
      'POST /_api/casino/dice/roll',
      {},
      { diceRoll: bet('dice', { rolled: 5 }) },
    );
    expect([round.kind, round.outcome, gap]).toEqual(['round', undefined, UNREADABLE]);
    expect(
      sessionOf(createStakeAdapter()).call('POST /_api/casino/dice/roll', {}, '{"diceRoll":{"id"'),
    ).toEqual([{ kind: 'unanswered', game: 'dice', params: {}, answer: 'no-bet' }, UNREADABLE]);
  });

  test("the socket gives the player's own calls, and neither feed gives a round", () => {
    const push = (data) => stake.frame(false, { id: '1', type: 'next', payload: { data } });
    expect(push({ allHouseBets: [{ bet: { __typename: 'CasinoBet', ...dice } }] })).toEqual([]);
    expect(push({ houseBets: { bet: { id: 'b1', amount: 1 } } })).toEqual([]);
    expect(push({ user: user() })).toEqual([pair]);
    stake.frame(true, { id: '1', type: 'subscribe', payload: { query: 'mutation { diceRoll { id } }' } });
    expect(push({ diceRoll: dice })).toMatchObject([{ kind: 'round', outcome: { roll: 59.67 } }]);
  });

  test('Primedice is read as dice', () => {
    const reply = {
      data: {
        primediceRoll: {
          id: 'p',
          currency: 'btc',
          amount: 0,
          payout: 0,
          state: { result: 26.24, target: 49.5, condition: 'below' },
        },
      },
    };
    expect(sessionOf(createPrimediceAdapter()).call(GRAPHQL, {}, reply)).toMatchObject([
      { game: 'dice', params: { target: 49.5, condition: 'under' }, outcome: { roll: 26.24 } },
    ]);
  });
});

describe.each([
  [
    'indexed',
    (tile, status) =>
      `<button data-game-tile-index="${tile}" data-testid="game-tile-${tile + 1}" data-game-tile-status="${status}"></button>`,
  ],
  ['older', (tile, status) => `<button data-testid="mines-tile-${tile}" class="tile ${status}"></button>`],
  [
    'counted from 1',
    (tile, status) => `<button data-testid="game-tile-${tile + 1}" class="tile ${status}"></button>`,
  ],
])('the %s board', (_, tileOf) => {
  const look = (mine) => {
    document.body.innerHTML = Array.from({ length: 25 }, (_, tile) =>
      tileOf(tile, tile === mine ? 'mine' : 'idle'),
    ).join('');
    return [...stake.look('/'), ...stake.look('/'), ...stake.look('/')];
  };
  const settle = (id, mine) =>
    stake.call(
      'POST /_api/casino/mines/bet',
      {},
      { minesBet: bet('mines', { minesCount: 1, rounds: [], mines: [mine] }, { id }) },
    );

  test('is recorded once as drawn, and never for the round after its own', () => {
    settle('first', 3);
    expect(look(undefined)).toEqual([]);
    expect(look(3)).toEqual([{ kind: 'screen', id: 'first', account: 'me', outcome: { mines: [3] } }]);
    settle('second', 9);
    expect(look(3)).toEqual([]);
    expect(look(10)).toMatchObject([{ id: 'second', outcome: { mines: [10] } }]);
  });
});

test.each([
  ['/casino/games/crash', false],
  ['/casino/games/sweet-bonanza', true],
  ['/zh/casino/games/sweet-bonanza', true],
  ['/ru/casino/games/dragon-tower', false],
  ['/casino/games/pump', false],
  ['/casino/games/slots-samurai', false],
  ['/casino/home', false],
])('%s is an unchecked game: %s', (path, unchecked) => {
  expect(createStakeAdapter().isUncheckedGame(new URL(path, 'https://stake.com'))).toBe(unchecked);
});
