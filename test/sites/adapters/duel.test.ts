import { beforeEach, expect, test } from 'vitest';
import { checkRound } from '../../../src/core/check-round.ts';
import { createDuelAdapter } from '../../../src/sites/duel/adapter.ts';
import { rulesFor } from '../../../src/sites/rules.ts';
import { captured, HASH, NEXT, SEED, sessionOf } from './session.ts';

const ok = (data) => ({ success: true, data });
const seeds = { nonce: 1, server_seed_hashed: HASH, client_seed: 'mine' };
const dice = {
  id: 1,
  result: 4234,
  is_win: false,
  amount_currency: '0.010000000000000000',
  amount_won: '0',
  bet_type: 'over',
  target: 9313,
  multiplier: '14.54',
  effective_edge: 0.1,
  transaction_id: 2,
  ...seeds,
};

let duel;
beforeEach(() => {
  duel = sessionOf(createDuelAdapter());
});

test.each([[ok({ round: dice })], [ok(dice)]])('dice is in hundredths, and a loss pays nothing', (reply) => {
  expect(
    duel.call('POST /api/v2/dice/bet', { currency: 105, security_token: 't0ken'.repeat(8) }, reply),
  ).toEqual([
    {
      kind: 'round',
      otherId: '2',
      id: '1',
      game: 'dice',
      sent: { game: 'dice', params: {}, currency: 'usdt' },
      nonce: 1,
      hash: HASH,
      clientSeed: 'mine',
      params: { target: 93.13, condition: 'over', edge: 0.1 },
      outcome: { roll: 42.34 },
      amount: '0.010000000000000000',
      payout: '0',
      multiplier: '0',
      currency: 'usdt',
    },
  ]);
});

test('mines, keno and limbo, which may share a number', () => {
  const bust = {
    id: 1,
    status: 2,
    mines_count: 3,
    revealed_positions: [10, 11, 12],
    mines_positions: [12, 17, 22],
    multiplier: '1.29',
    amount_won: '0',
  };
  expect(duel.call('POST /api/v2/mines/reveal', {}, ok({ round: bust }))).toMatchObject([
    {
      id: '1',
      continued: true,
      multiplier: '0',
      outcome: { mines: [12, 17, 22], safe: [10, 11], hit: [12] },
    },
  ]);
  expect(
    duel.call(
      'POST /api/v2/keno/bet',
      {},
      ok({ id: 1, difficulty: 4, selected_positions: [6], drawn_numbers: [25, 8] }),
    ),
  ).toMatchObject([{ id: 'keno-1', params: { risk: 'high', picks: [6] }, outcome: { drawn: [25, 8] } }]);
  expect(
    duel.call(
      'POST /api/v2/limbo/bet',
      {},
      ok({ round: { id: 7, result: '2.221402', target: '3.60', ...seeds } }),
    ),
  ).toMatchObject([{ params: { target: 3.6 }, outcome: { result: 2.221402 } }]);
  expect(duel.call('GET /api/v2/mines/active', undefined, ok({ round: null }))).toEqual([]);
});

test("a transaction's seed is presented for its bet's hash, even beside the new one", () => {
  duel.call('POST /api/v2/dice/bet', {}, ok(dice));
  duel.call(
    'POST /api/v2/client-seed/rotate',
    { client_seed: 'new' },
    ok({ ...seeds, server_seed_hashed: NEXT }),
  );
  for (const data of [
    { server_seed: SEED },
    { data: { ...dice, server_seed: SEED } },
    { server_seed: SEED, server_seed_hashed: NEXT },
  ]) {
    const facts = duel
      .call('GET /api/v2/user/transactions/2', undefined, ok(data))
      .filter((fact) => fact.kind);
    expect(facts).toMatchObject([
      { kind: 'detail', id: '1', hash: HASH },
      { kind: 'reveal', hash: HASH, serverSeed: SEED },
    ]);
  }
});

const plinko = captured('duel-plinko-replies.json');
test.skipIf(!plinko)('500 real plinko replies match their seeds', () => {
  const rounds = plinko.bets.flatMap(({ request, response }) =>
    duel.call('POST /api/v2/games/plinko/bet', request, ok(response)),
  );
  const reveals = plinko.seeds
    .filter(({ revealedFrom }) => revealedFrom)
    .flatMap(({ seed, revealedFrom }) =>
      duel.call(
        `GET /api/v2/user/transactions/${revealedFrom.transactionId}`,
        undefined,
        ok({ server_seed: seed.serverSeed }),
      ),
    )
    .filter(({ kind }) => kind === 'reveal');
  const verdicts = rounds.map((round) => {
    const { serverSeed } = reveals.find(({ hash }) => hash === round.hash);
    return checkRound(rulesFor('duel'), { ...round, serverSeed, serverSeedHash: round.hash }).verdict;
  });
  expect(verdicts).toEqual(Array(500).fill('match'));
});

test.each([
  [101, 'btc'],
  [106, 'usdc'],
  [999, '999'],
])('wallet %i is %s', (wallet, currency) => {
  const [round] = duel.call(
    'POST /api/v2/dice/bet',
    { currency: wallet },
    ok({ ...dice, balance_type: wallet }),
  );
  expect([round.sent.currency, round.currency]).toEqual([currency, currency]);
});

// The routes and fields below are those of ProvablyFair-org's duel-blackjack, duel-video-poker and duel-beef.
const course = (facts) =>
  facts.map(({ game, id, open, continued, payout }) => [game, id, !continued, !!open, payout]);

test('a blackjack hand is open while it has actions, and is looked up by its own id', () => {
  const hand = (available_actions, amount_won = '0') => ({
    id: 8,
    amount_currency: '0.01',
    amount_won,
    blackjack: { available_actions },
  });
  const facts = [
    ...duel.call(
      'POST /api/v2/blackjack',
      { amount: '0.01', balance_type: 105 },
      ok({ ...hand(['hit']), ...seeds }),
    ),
    ...duel.call('GET /api/v2/blackjack', undefined, ok(hand(['hit']))),
    ...duel.call('POST /api/v2/blackjack/8/hit', {}, ok(hand(['hit', 'stand']))),
    ...duel.call('POST /api/v2/blackjack/8/stand', {}, ok({ blackjackNext: hand([], '0.02') })),
  ];
  expect(facts[0]).toMatchObject({ nonce: 1, hash: HASH, amount: '0.01', currency: 'usdt' });
  expect(course(facts)).toEqual([
    ['blackjack', '8', true, true, undefined],
    ['blackjack', '8', false, true, undefined],
    ['blackjack', '8', false, true, undefined],
    ['blackjack', '8', false, false, '0.02'],
  ]);
  expect(duel.call('GET /api/v2/user/transactions/8', undefined, ok({ server_seed: SEED }))).toMatchObject([
    { kind: 'detail', id: '8', hash: HASH },
    { kind: 'reveal', hash: HASH, serverSeed: SEED },
  ]);
  expect(duel.call('GET /api/v2/blackjack', undefined, ok({ ...hand([]), id: 3 }))).toEqual([]);
});

test('video poker calls its id hand_id, and stakes coins', () => {
  const dealt = { hand_id: 4, status: 0, amount_coins: '0.010000', amount_currency: '0.0099983' };
  const facts = [
    ...duel.call('POST /api/v2/video-poker', { amount: '0.01', currency: 105 }, ok(dealt)),
    ...duel.call(
      'POST /api/v2/video-poker/4/draw',
      { held_cards: [] },
      ok({ hand_id: 4, status: 3, amount_won: '0.09' }),
    ),
  ];
  expect(facts[0].amount).toBe('0.010000');
  expect(course(facts)).toEqual([
    ['video-poker', '4', true, true, undefined],
    ['video-poker', '4', false, false, '0.09'],
  ]);
  expect(duel.call('GET /api/v2/video-poker/config', undefined, ok({ id: 1 }))).toEqual([]);
});

test.each([
  ['cashout', 1, '0.0105'],
  ['step', 2, '0'],
])('Beef is open until its last %s', (action, status, amount_won) => {
  const call = (to, round) =>
    duel.call(`POST /api/v2/cross-road/${to}`, {}, ok({ round: { id: 5, ...round } }));
  expect(
    course([
      ...call('start', { status: 0 }),
      ...call('step', { status: 0 }),
      ...call(action, { status, amount_won }),
    ]),
  ).toEqual([
    ['cross-road', '5', true, true, undefined],
    ['cross-road', '5', false, true, undefined],
    ['cross-road', '5', false, false, amount_won],
  ]);
});
