import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAdapter } from '../../../src/sites/adapters.ts';
import { sha256 } from '../../casino/deal.mjs';
import { CRASH_WIRES, Script, Sitting } from '../../houses/crash.mjs';
import { bcEvent } from '../../houses/crash-wires.mjs';
import { DUEL_ROUNDS, DUEL_TOKEN, DuelSitting } from '../../houses/duel-crash.mjs';
import { recordedOf } from './crash-session.ts';

const ofKind = (script, kind, options?) =>
  recordedOf(script, options).facts.filter((fact) => fact.kind === kind);
/** Each bet as it was last told. */
const betsOf = (script, options?) => [
  ...new Map(ofKind(script, 'round', options).map((bet) => [bet.id, bet])).values(),
];
const isOf = (bet) => (part) => part.roundId === bet.inRound.roundId && part.number === bet.inRound.number;
const partsOf = (script, bet) => Object.assign({}, ...ofKind(script, 'shared-round').filter(isOf(bet)));

describe.each(Object.entries(CRASH_WIRES))('%s', (id, wire) => {
  test('keeps the bets with their rounds, and nothing else of anybody', () => {
    const sitting = new Sitting(wire);
    sitting.page.history();
    const rounds = [sitting.play(false), sitting.play(true), sitting.playByHand()];
    sitting.page.history();
    const bets = betsOf(sitting);
    expect(bets.map(({ amount, cashOut }) => [amount, cashOut?.at])).toEqual([
      ['10', undefined],
      ['10', 1.5],
      ['10', 1.25],
    ]);
    for (const [place, { hash, result }] of rounds.entries())
      expect(partsOf(sitting, bets[place])).toMatchObject({
        revealed: hash,
        result: expect.closeTo(result, 3),
      });
    const { facts } = recordedOf(sitting);
    expect(new Set(facts.map(({ kind }) => kind))).toEqual(new Set(['round', 'shared-round']));
    expect(JSON.stringify(facts)).not.toMatch(/MoonMoth|quietFerret|stranger/);
  });

  test('watching records no more in 40 rounds than in 2', () => {
    const [few, many] = [2, 40].map((rounds) => {
      const sitting = new Sitting(wire);
      while (rounds-- > 0) sitting.game.finish();
      return recordedOf(sitting).facts;
    });
    expect(many).toEqual(few);
  });

  test('the rounds after a bet are kept only for a while', () => {
    const [few, many] = [10, 40].map((rounds) => {
      const sitting = new Sitting(wire);
      sitting.play(true);
      while (rounds-- > 0) sitting.game.finish();
      return recordedOf(sitting).facts;
    });
    expect(many).toEqual(few);
  });

  test('a frame that comes twice changes nothing', () => {
    const sitting = new Sitting(wire);
    sitting.play(true);
    sitting.playByHand();
    const steps = sitting.steps.flatMap((step) =>
      step.type === 'frame' && !step.sent ? [step, step] : step,
    );
    const untimed = (script) =>
      new Set(recordedOf(script).facts.map(({ at, seenAt, ...fact }) => JSON.stringify(fact)));
    expect(untimed({ wire, steps })).toEqual(untimed(sitting));
  });

  test('ticks and the crowd stay in the page', () => {
    const sitting = new Sitting(wire);
    sitting.game.crowd = 100;
    const playBusily = () => {
      sitting.awaitRound(true);
      sitting.page.bet(1.5);
      for (let tick = 0; tick < 100; tick++) sitting.game.climb(1 + tick / 100);
      sitting.game.finish();
      return recordedOf(sitting).passed.length;
    };
    playBusily();
    const [before, ended] = [playBusily(), sitting.game.past.length];
    expect(playBusily() - before).toBeLessThanOrEqual(4 * (sitting.game.past.length - ended) + 4);
    expect(
      betsOf(sitting)
        .map(({ cashOut }) => cashOut?.at)
        .slice(1),
    ).toEqual([1.5, 1.5]);
  });

  test('a tap from before the update still records the bets and their rounds', () => {
    const sitting = new Sitting(wire);
    const { hash } = sitting.play(true);
    sitting.page.history();
    expect(betsOf(sitting, { hasOldTap: true })).toMatchObject([{ amount: '10' }]);
    expect(ofKind(sitting, 'shared-round', { hasOldTap: true }).map(({ revealed }) => revealed)).toContain(
      hash,
    );
  });

  // Its page is told who the player is only in the answer to a bet.
  test.skipIf(id === 'typed')('a bet is followed across a reload', () => {
    const sitting = new Sitting(wire);
    sitting.awaitRound(true);
    sitting.game.finish();
    sitting.awaitRound(true);
    sitting.page.bet(1.5);
    sitting.interrupt('reload');
    sitting.page.history();
    sitting.game.finish();
    sitting.page.history();
    expect(betsOf(sitting)).toMatchObject([{ cashOut: { at: 1.5 }, continued: true }]);
  });
});

describe('Stake', () => {
  const { stake } = CRASH_WIRES;
  const GRAPHQL = 'POST /_api/graphql';
  const push = (script, data) => script.receive(JSON.stringify({ id: 's', type: 'next', payload: { data } }));

  test('a bet whose reply is lost is unanswered, and is found by the account when it ends', () => {
    const sitting = new Sitting(stake);
    sitting.losesReply = true;
    sitting.play(true);
    expect(ofKind(sitting, 'unanswered')).toMatchObject([
      { game: 'crash', params: { target: 1.5 }, inRound: {} },
    ]);
    expect(betsOf(sitting)).toMatchObject([{ payout: '15', continued: true }]);
  });

  test('a refused cash-out is kept with its round, and an empty reply is no gap', () => {
    const sitting = new Sitting(stake);
    sitting.page.bet(2);
    sitting.call(GRAPHQL, { query: 'mutation { multiplayerCrashCashout { id } }' }, () => ({ errors: [{}] }));
    sitting.call(GRAPHQL, { query: 'mutation { multiplayerCrashBet { id } }' }, () => ({ data: {} }));
    expect(recordedOf(sitting).facts.slice(1)).toMatchObject([
      {
        kind: 'unanswered',
        step: 'cash-out',
        answer: 'refusal',
        inRound: { roundId: sitting.game.round.id },
      },
      { kind: 'unanswered', answer: 'no-bet', inRound: {} },
    ]);
  });

  test('a round is not said to follow one from before a reconnect', () => {
    const sitting = new Sitting(stake);
    sitting.play(true);
    sitting.interrupt('reconnect', () => sitting.game.finish());
    const [first, second] = [sitting.game.finish(), sitting.game.finish()];
    expect(
      ofKind(sitting, 'shared-round')
        .slice(-2)
        .map(({ roundId, after }) => [roundId, after]),
    ).toEqual([
      [first.id, undefined],
      [second.id, first.id],
    ]);
  });

  test('a round’s dialog gives its number and salt, and none of its leaderboard', () => {
    const script = new Script(stake);
    const leaderboard = [{ id: 'x', user: { id: 'u', nick: 'Someone1234567890abc' }, result: 'busted' }];
    const crashGame = {
      id: 'r',
      crashpoint: 2.5,
      seed: { seed: '00ab' },
      hash: { hash: 'a1'.repeat(32), number: 7 },
      leaderboard,
    };
    script.call(GRAPHQL, { query: 'query CrashGameLookup { crashGame { id } }' }, () => ({
      data: { crashGame },
    }));
    expect(recordedOf(script).facts).toMatchObject([{ roundId: 'r', number: 7, salt: '00ab', result: 2.5 }]);
  });

  test.each([
    ['its hash', {}, [], [{ id: 'r', crashpoint: 2.5, hash: { hash: 'a1'.repeat(32) } }]],
    ['its bets', {}, [{ gameId: 'r' }], []],
    ['its request', { gameId: 'r' }, [], [{ id: 'r', crashpoint: 2.5 }]],
  ])('a dialog with no id is known by %s', (_, variables, leaderboard, crashGameList) => {
    const script = new Script(stake);
    const crashGame = { seed: { seed: '00ab' }, hash: { hash: 'a1'.repeat(32), number: 7 }, leaderboard };
    script.call(GRAPHQL, { query: 'query { crashGameList { id } }' }, () => ({ data: { crashGameList } }));
    script.call(GRAPHQL, { query: 'query { crashGame { seed } }', variables }, () => ({
      data: { crashGame },
    }));
    expect(recordedOf(script).facts.at(-1)).toMatchObject({ roundId: 'r', number: 7, salt: '00ab' });
  });

  test('Slide takes several bets in a round, also of a player who is not named', () => {
    const script = new Script(stake);
    const bet = (id, cashoutAt) => ({
      id,
      user: null,
      gameId: 'r',
      amount: 1,
      currency: 'btc',
      cashoutAt,
      payoutMultiplier: 0,
    });
    for (const [id, cashoutAt] of [
      ['bet-low', 2],
      ['bet-high', 9],
    ]) {
      const request = {
        query: 'mutation { multiplayerSlideBet { id } }',
        variables: { amount: 1, cashoutAt },
      };
      script.call(GRAPHQL, request, () => ({
        data: { multiplayerSlideBet: { ...bet(id, cashoutAt), slideResult: 'pending' } },
      }));
    }
    push(script, { slide: { event: { id: 'r', status: 'result', multiplier: 3.21, numbers: [9, 1.2] } } });
    const won = { payoutMultiplier: 2, payout: 2, slideResult: 'autocashout' };
    for (const event of [
      { ...bet('bet-low', 2), ...won },
      { ...bet('other', 2), ...won },
    ])
      push(script, { slide: { event } });
    push(script, {
      houseBets: {
        bet: { __typename: 'MultiplayerSlideBet', ...bet('bet-high', 9), payout: 0, result: 'busted' },
      },
    });
    expect(betsOf(script).map(({ game, id, payout }) => [game, id, payout])).toEqual([
      ['slide', 'bet-low', '2'],
      ['slide', 'bet-high', '0'],
    ]);
    expect(ofKind(script, 'shared-round')).toMatchObject([{ game: 'slide', roundId: 'r', result: 3.21 }]);
  });
});

describe('BC.Game', () => {
  const { bcgame } = CRASH_WIRES;
  const entry = (gameId, fields = {}) => ({
    gameId,
    userId: 77,
    betAmount: '1',
    winAmount: '0',
    currencyName: 'USDT',
    ...fields,
  });
  const list = (script, data, request = {}) =>
    script.call('POST /api/game/bet/recent-bet/', request, () => ({ data }));
  function afterRound() {
    const script = new Script(bcgame);
    script.receive(bcEvent('ed', { 1: 500, 6: 250, 7: 'a1'.repeat(32) }, '/multi/g/cm'));
    return script;
  }

  test('only the player’s own list counts, and in it only the rounds of crash', () => {
    const script = afterRound();
    list(script, [entry(500), entry(500, { userId: 78 })]);
    list(script, [entry(500)], { gameUrl: 'roulette' });
    list(script, [entry(123)]);
    expect(betsOf(script)).toEqual([]);
    list(script, [entry(500, { winAmount: '1.96' }), entry(500)]);
    expect(betsOf(script).map(({ payout }) => payout)).toEqual(['1.96', '0']);
  });

  test('a list that lags behind a cash-out does not say that it went unpaid', () => {
    const script = afterRound();
    list(script, [entry(500)]);
    script.receive(bcEvent('bg', { 1: 501 }));
    script.receive(bcEvent('e', { 1: 77, 2: 9, 3: 150 }));
    script.receive(bcEvent('ed', { 1: 501, 6: 200 }));
    list(script, [entry(501)]);
    expect(betsOf(script)[1]).toMatchObject({ open: true, cashOut: { at: 1.5 } });
    script.receive(bcEvent('pr', { 1: 502 }));
    list(script, [entry(501)]);
    expect(betsOf(script)[1]).toMatchObject({ payout: '0' });
  });

  test('a history that came before the list of bets gives those bets their salt', () => {
    const script = afterRound();
    const gameDetail = JSON.stringify({ hash: 'a1'.repeat(32), salt: '00ab' });
    const rounds = [501, 500].map((gameId) => ({ gameId, gameDetail }));
    script.call('POST /api/game/bet/multi/history', {}, () => ({ data: { list: rounds } }));
    const before = recordedOf(script).facts.length;
    list(script, [entry(500)]);
    expect(recordedOf(script).facts.slice(before)).toContainEqual(
      expect.objectContaining({ number: 500, salt: '00ab' }),
    );
  });

  test('a result that may be in ten-thousandths is not read until one is surely in hundredths', () => {
    const script = new Script(bcgame);
    for (const [place, told] of [20_000, 131, 20_000].entries()) {
      script.receive(bcEvent('ed', { 1: 500 + place, 6: told, 7: 'a1'.repeat(32) }));
      list(script, [entry(500 + place)]);
    }
    expect(betsOf(script).map((bet) => partsOf(script, bet).result)).toEqual([undefined, 1.31, 200]);
  });

  test('a cut frame is no gap in the other games', () => {
    const script = new Script(bcgame);
    script.receive(bcEvent('st', { 1: 500, 7: 'a1'.repeat(32) }).subarray(0, 30));
    expect(recordedOf(script).facts).toEqual([]);
  });
});

describe('Duel', () => {
  const [first, second, third] = DUEL_ROUNDS;
  const whole = ({ number, result, seed, hash, drandRound, beacon }) => ({
    number,
    result,
    revealed: seed,
    commitment: hash,
    drandRound,
    beacon,
  });

  test('keeps a bet with its round, the promise from before it, and no token', () => {
    const sitting = new DuelSitting();
    sitting.play(first);
    sitting.play(second);
    const bets = betsOf(sitting);
    expect(bets).toMatchObject([
      { payout: '14.985', currency: 'usdt' },
      { open: true, sent: { params: { target: 1.5 } } },
    ]);
    expect(bets.map((bet) => partsOf(sitting, bet))).toMatchObject([whole(first), whole(second)]);
    const { facts } = recordedOf(sitting);
    expect(facts[0]).toMatchObject({ commitment: first.hash, seenAt: 90 });
    expect(JSON.stringify(facts)).not.toMatch(new RegExp(`${DUEL_TOKEN}|MoonMoth`));
  });

  test('a smaller win after any frame of the page’s may be a cash-out by hand', () => {
    const sitting = new DuelSitting();
    sitting.open(first);
    sitting.bet(first);
    sitting.send('42/crash,["leave round",{}]');
    sitting.tellBet(first, '12.987');
    expect(betsOf(sitting)).toMatchObject([{ cashOut: { at: 1.3 }, sent: { step: 'cash-out' } }]);
  });

  test('a seed that comes after the next round has opened, or does not fit, goes to its own round', () => {
    for (const seed of [first.seed, third.seed]) {
      const sitting = new DuelSitting();
      sitting.open(first);
      sitting.bet(first);
      sitting.drand(first);
      sitting.emit('crashed', { multiplier: first.result });
      sitting.open(second);
      sitting.drand(first, seed);
      expect(partsOf(sitting, betsOf(sitting)[0])).toMatchObject({ ...whole(first), revealed: seed });
    }
  });

  test('a crash after a reconnect is not taken for the round before it, which its transaction then gives', () => {
    const sitting = new DuelSitting();
    sitting.open(first);
    sitting.bet(first);
    sitting.steps.push({ type: 'reconnect' });
    sitting.emit('crashed', { multiplier: second.result });
    sitting.drand(second, second.seed);
    expect(partsOf(sitting, betsOf(sitting)[0])).not.toHaveProperty('result');
    sitting.steps.push({ type: 'reload' });
    sitting.lookUp(first);
    expect(betsOf(sitting)).toMatchObject([{ payout: '15', cashOut: { at: 1.5, by: 'auto' } }]);
    expect(partsOf(sitting, betsOf(sitting)[0])).toMatchObject(whole(first));
  });
});

describe('a site that the player has set up', () => {
  const emit = (script, ...event) => script.receive(`42${JSON.stringify(event)}`);
  const ask = (script, ...event) => script.send(`42${JSON.stringify(event)}`);
  const at = (path) => new Script({ site: 'casino.test', url: `https://casino.test${path}` });
  const hash = (digit) => digit.repeat(64);

  test('a crash of the player’s own stays a bet of their pair, also over a socket', () => {
    const script = at('/crash');
    for (const game of ['1', '2']) {
      ask(script, 'crash:start', { amount: 2, autoCashout: 3 });
      emit(script, 'crash:started', { gameId: `game-${game}` });
      emit(script, 'crash:tick', { multiplier: 1.2 });
      emit(script, 'crash:crashed', {
        gameId: `game-${game}`,
        crashPoint: 1.3 + Number(game),
        serverSeedHash: hash('a'),
      });
    }
    const { facts } = recordedOf(script);
    expect(facts.filter(({ kind, inRound }) => kind === 'shared-round' || inRound)).toEqual([]);
    expect(betsOf(script)).toMatchObject([
      { game: 'crash', values: { $result: 2.3 } },
      { game: 'crash', values: { $result: 3.3 } },
    ]);
  });

  test('dice beside a shared crash stays dice', () => {
    const sitting = new Sitting(CRASH_WIRES.openSource);
    sitting.play(true);
    for (let nonce = 0; nonce < 8; nonce++) {
      ask(sitting, 'bet', { amount: 1, chance: 50 });
      emit(sitting, 'bet_result', { roll: 12.5, payout: 2, nonce });
      sitting.game.finish();
    }
    expect(betsOf(sitting).map(({ game }) => game)).toEqual(['crash', ...Array(8).fill('dice')]);
  });

  test('rounds with no id are named by their hash, and a bet by the round that ends next', () => {
    const script = at('/');
    emit(script, 'crashed', { crashPoint: 1.7, hash: hash('a') });
    emit(script, 'betting', {});
    ask(script, 'bet', { amount: 5, autoCashout: 2 });
    emit(script, 'bet_accepted', { balance: 95 });
    emit(script, 'cashed_out', { username: 'MoonMoth', multiplier: 2, payout: 10 });
    emit(script, 'crashed', { crashPoint: 2.5, hash: hash('b') });
    const [bet] = betsOf(script);
    expect(bet).toMatchObject({ open: true, amount: '5' });
    expect(partsOf(script, bet)).toMatchObject({ result: 2.5, revealed: hash('b') });
    expect(partsOf(script, bet)).not.toHaveProperty('after');
  });

  test('a cash-out that is acknowledged and never announced is kept as asked for', () => {
    const sitting = new Sitting(CRASH_WIRES.openSource);
    sitting.page.bet(50);
    sitting.send('429["cash_out"]');
    sitting.receive('439[null]');
    expect(betsOf(sitting)).toMatchObject([{ open: true, sent: { step: 'cash-out' } }]);
  });

  test('one kind of frame may tell every state, and an answer may have no name', () => {
    const script = at('/games/crash');
    const tell = (phase, round) =>
      script.receive(JSON.stringify({ type: 'state', phase, round: { id: 41, nonce: 41, ...round } }));
    tell('betting', {});
    script.send('{"action":"bet","id":1,"betAmount":"5","cashoutAt":"2.00"}');
    script.receive('{"id":1,"ok":true,"bet":{"id":"b7"}}');
    for (let tick = 0; tick < 9; tick++) tell('running', { multiplier: 1.1 });
    for (const betId of ['b8', 'b7'])
      script.receive(
        JSON.stringify({ type: 'cashout', betId, multiplier: 2, payout: betId === 'b7' ? 10 : 4 }),
      );
    tell('crashed', { multiplier: '2.31', totalBet: 90, hash: `0x${hash('a')}` });
    expect(betsOf(script)).toMatchObject([{ params: { target: 2 }, payout: '10' }]);
    expect(partsOf(script, betsOf(script)[0])).toMatchObject({
      roundId: '41',
      result: 2.31,
      revealed: hash('a'),
    });
  });

  test('a promise is kept only once one has been seen to hold', () => {
    const promises = (hashOf) => {
      const script = at('/crash');
      for (const [roundId, seed, shown] of [
        [1, 'a', 'a'],
        [2, 'b', 'c'],
      ]) {
        emit(script, 'round_start', { roundId, serverSeedHash: hashOf(hash(seed)) });
        ask(script, 'place_bet', { amount: 5 });
        emit(script, 'bet_accepted', {});
        emit(script, 'round_end', { roundId, crashPoint: 1.5, serverSeed: hash(shown) });
      }
      return betsOf(script).map((bet) => partsOf(script, bet).commitment);
    };
    expect(promises(sha256)).toEqual([sha256(hash('a')), sha256(hash('b'))]);
    expect(promises((seed) => sha256(`${seed}:salt`))).toEqual([undefined, undefined]);
  });

  test('a refusal is no bet, and another player’s bet is no answer', () => {
    const script = at('/crash');
    emit(script, 'round_start', { roundId: 7 });
    ask(script, 'place_bet', { amount: 5 });
    emit(script, 'bet_placed', { username: 'MoonMoth', amount: 5, betId: 3 });
    emit(script, 'bet_error', { message: 'Too late' });
    expect(recordedOf(script).facts).toMatchObject([
      { kind: 'unanswered', answer: 'refusal', inRound: { roundId: '7' } },
    ]);
  });

  test('a hash that was promised when the round opened is not taken for its seed', () => {
    const script = at('/crash');
    emit(script, 'round_start', { roundId: 7, hash: hash('a') });
    ask(script, 'place_bet', { amount: 5 });
    emit(script, 'bet_accepted', {});
    emit(script, 'round_end', { roundId: 7, crashPoint: 3, hash: hash('a') });
    expect(partsOf(script, betsOf(script)[0])).not.toHaveProperty('revealed');
  });
});

test.each(['stake', 'duel'])(
  'at %s, no value in a crash frame or reply leaves a gap in the other games',
  (site) => {
    const sitting = site === 'duel' ? new DuelSitting() : new Sitting(CRASH_WIRES[site]);
    sitting.play(site === 'duel' ? DUEL_ROUNDS[0] : true);
    if (site === 'duel') sitting.lookUp(DUEL_ROUNDS[0]);
    else sitting.page.history();
    const values = fc.constantFrom(
      'null',
      '-1',
      '1e400',
      '0.5',
      '""',
      '[]',
      '{}',
      '[{"toString":1}]',
      `"${'9'.repeat(300)}"`,
    );
    const leavesNoGap = fc.property(fc.nat(12), values, (every, value) => {
      let place = 0;
      const garble = (text) =>
        text?.replace(/(?<=":)("[^"]*"|[\d.]+)/g, (was) => (place++ % 13 === every ? value : was));
      const steps = sitting.steps.map((step) => ({
        ...step,
        data: garble(step.data),
        reply: step.reply && JSON.parse(garble(JSON.stringify(step.reply))),
      }));
      expect(ofKind({ wire: sitting.wire, steps }, 'gap')).toEqual([]);
    });
    fc.assert(leavesNoGap, { seed: 1, numRuns: 80 });
  },
);

test.each([
  ['stake', '/casino/games/slide', false],
  ['bcgame', '/game/crash', false],
  ['duel', '/crash', false],
  ['shuffle', '/games/originals/crash', true],
])('at %s, %s is unchecked: %s', (site, path, isUnchecked) => {
  expect(createAdapter(site).isUncheckedGame(new URL(path, 'https://casino.test'))).toBe(isUnchecked);
});
