// How each imitated site tells a page of the practice casino's crash game. `page` takes the traffic.
import { createHmac } from 'node:crypto';
import { PbfWriter } from 'pbf';
import { chainFrom, PRACTICE_CHAIN } from '../casino/crash/chains.mjs';
import { connectOpenSource, openSourceChain } from '../casino/crash/open-source-wire.mjs';
import { answerCrash, subscribeToCrash } from '../casino/crash/stake-wire.mjs';
import { sha256 } from '../casino/deal.mjs';

const stake = {
  site: 'stake',
  url: 'https://stake.com/casino/games/crash',
  chain: () => PRACTICE_CHAIN,
  connect(game, account, page) {
    const ask = (query, variables) =>
      page.call('POST /_api/graphql', { query, variables }, () => ({
        data: answerCrash(game, account, { query, variables }),
      }));
    ask('query CrashGameInitAuth { user { id activeCrashBet { id } } }');
    page.send(
      JSON.stringify({
        id: 's',
        type: 'subscribe',
        payload: { query: 'subscription Crash { crash { event } }' },
      }),
    );
    return {
      close: subscribeToCrash(game, 's', page.receive),
      bet: (cashoutAt) =>
        ask('mutation { multiplayerCrashBet { id } }', { amount: 10, currency: 'usdt', cashoutAt }),
      cashOut: () => ask('mutation { multiplayerCrashCashout { id } }'),
      history: () => ask('query CrashGameListHistory { crashGameList { id } }'),
    };
  },
};

const BC_SALT = '0000000000000000000301e2801a9a9598bfb114e574a91a887f2132f33047e6';
const BC_FIRST = 9_000_000;

function bcResult(hash, salt) {
  const digest = createHmac('sha256', salt).update(Buffer.from(hash, 'hex')).digest('hex');
  const share = Number((Number.parseInt(digest.slice(0, 13), 16) / 2 ** 52).toPrecision(9));
  return Math.max(1, Math.floor(99 / (1 - share)) / 100);
}

function protobuf(fields) {
  const pbf = new PbfWriter();
  for (const [tag, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (typeof value === 'number') pbf.writeVarintField(Number(tag), Math.round(value));
      else pbf.writeBytesField(Number(tag), typeof value === 'string' ? Buffer.from(value) : protobuf(value));
    }
  }
  return pbf.finish();
}

export const bcEvent = (event, fields, namespace = '/g/cm') =>
  Buffer.concat([
    Buffer.from([4, 2, namespace.length, ...Buffer.from(namespace), event.length, ...Buffer.from(event)]),
    protobuf(fields),
  ]);

const numberOf = (id) => Number.parseInt(sha256(id).slice(0, 12), 16);

const bcgame = {
  site: 'bcgame',
  url: 'https://bc.game/game/crash',
  chain: (secret) => chainFrom(sha256(secret), 2000, BC_SALT, bcResult),
  connect(game, account, page) {
    const emit = (event, fields) => page.receive(bcEvent(event, fields));
    const cashOut = (bet) => ({ 1: numberOf(bet.account.id), 2: numberOf(bet.id), 3: bet.multiplier * 100 });
    const close = game.listen({
      open: ({ number }) => emit('pr', { 1: BC_FIRST + number }),
      bet: ({ id, round, amount, account: { name } }) =>
        emit('b', { 1: BC_FIRST + round.number, 2: 'USDT', 3: String(amount), 5: name, 6: numberOf(id) }),
      start: ({ number }) => emit('bg', { 1: BC_FIRST + number }),
      tick: () => emit('pg', { 1: 100 }),
      settled: (bet) => bet.multiplier && emit('e', cashOut(bet)),
      end({ number, result, hash, bets }) {
        emit('ed', { 1: BC_FIRST + number, 6: result * 100 });
        emit('st', {
          1: BC_FIRST + number,
          2: bets.filter((bet) => bet.multiplier).map(cashOut),
          6: result * 100,
          7: hash,
        });
      },
    });
    const ownBets = () =>
      [...game.past, game.round]
        .flatMap(({ bets }) => bets.filter((bet) => bet.account === account))
        .toReversed()
        .map((bet) => ({
          gameId: String(BC_FIRST + bet.round.number),
          betAmount: String(bet.amount),
          winAmount: String(bet.payout),
          currencyName: 'USDT',
          userId: numberOf(account.id),
        }));
    const listBets = () =>
      page.call('POST /api/game/bet/recent-bet/', {}, () => ({ code: 0, data: ownBets() }));
    const past = ({ number, hash, result }) => ({
      gameId: String(BC_FIRST + number),
      gameDetail: JSON.stringify({ hash, salt: BC_SALT, rate: result }),
    });
    return {
      close,
      bet(target) {
        game.bet(account, { amount: 10, target });
        listBets();
      },
      cashOut: () => game.cashOut(account),
      history() {
        page.call('POST /api/game/bet/multi/history', { gameUrl: 'crash', page: 1, pageSize: 10 }, () => ({
          data: { list: game.past.slice(-10).toReversed().map(past) },
        }));
        listBets();
      },
    };
  },
};

const openSource = {
  site: 'rocket.test',
  url: 'https://rocket.test/play',
  chain: openSourceChain,
  connect(game, account, page) {
    const { receive, close } = connectOpenSource(game, account, page.receive);
    let calls = 0;
    function call(...event) {
      const frame = `42${calls++}${JSON.stringify(event)}`;
      page.send(frame);
      receive(frame);
    }
    call('join', {});
    return {
      close,
      bet: (target) => call('place_bet', 10, Math.round(target * 100)),
      cashOut: () => call('cash_out'),
      history() {},
    };
  },
};

/** Typed JSON on the socket, and bets and the history over HTTP. */
const typed = {
  site: 'moon.test',
  url: 'https://moon.test/crash',
  chain: openSourceChain,
  connect(game, account, page) {
    const emit = (type, data) => page.receive(JSON.stringify({ type, data }));
    const ofBet = ({ id, account: { id: userId, name }, amount }) => ({
      betId: id,
      userId,
      username: name,
      amount,
    });
    const ended = ({ id, result, hash }) => ({
      roundId: id,
      crashPoint: result,
      hash,
      salt: game.chain.salt,
    });
    const close = game.listen({
      open: ({ id }) => emit('round_start', { roundId: id }),
      bet: (bet) => emit('bet_placed', ofBet(bet)),
      tick: ({ at }) => emit('multiplier_update', { multiplier: at }),
      settled: (bet) =>
        bet.multiplier &&
        emit('cashed_out', { ...ofBet(bet), multiplier: bet.multiplier, payout: bet.payout }),
      end: (round) => emit('round_crash', ended(round)),
    });
    emit('round_start', { roundId: game.round.id });
    return {
      close,
      bet: (autoCashout) =>
        page.call('POST /api/crash/bet', { amount: 10, autoCashout }, () => {
          const { id, round } = game.bet(account, { amount: 10, target: autoCashout });
          return { success: true, betId: id, roundId: round.id, userId: account.id };
        }),
      cashOut: () =>
        page.call('POST /api/crash/cashout', {}, () => {
          const { multiplier, payout } = game.cashOut(account);
          return { success: true, multiplier, payout };
        }),
      history: () =>
        page.call('GET /api/crash/history', undefined, () => ({ history: game.past.slice(-10).map(ended) })),
    };
  },
};

export const CRASH_WIRES = { stake, bcgame, openSource, typed };
