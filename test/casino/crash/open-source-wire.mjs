// Crash as bustabit's first, open-source server sends it over Socket.IO: in hundredths, and with no payout stated.
import { sha256 } from '../deal.mjs';
import { chainFrom, openSourceResult } from './chains.mjs';

const SALT = '000000000000000007a9a31ff7f07463d91af6b5454241d5faf282e5e0fe1b3a';
const STATES = { betting: 'STARTING', running: 'IN_PROGRESS', ended: 'ENDED' };

export const openSourceChain = (secret) => chainFrom(sha256(secret), 2000, SALT, openSourceResult);

const hundredths = (multiplier) => Math.round(multiplier * 100);
const byName = (round, read) => Object.fromEntries(round.bets.map((bet) => [bet.account.name, read(bet)]));
const playersOf = (round) =>
  byName(round, (bet) => ({ bet: bet.amount, stopped_at: bet.multiplier && hundredths(bet.multiplier) }));
const crashOf = ({ result }) => (result === 1 ? 0 : hundredths(result));

/** One player's connection. `receive` takes the page's frames. */
export function connectOpenSource(game, account, send) {
  const emit = (...event) => send(`42${JSON.stringify(event)}`);
  const close = game.listen({
    open: (round) => emit('game_starting', { game_id: round.number, max_win: 1e6, time_till_start: 4000 }),
    bet: (bet) => emit('player_bet', { username: bet.account.name, index: bet.round.bets.length }),
    start: (round) =>
      emit(
        'game_started',
        byName(round, ({ amount }) => amount),
      ),
    tick: (round) => emit('game_tick', Math.round(Math.log(round.at) / 0.00006)),
    settled: ({ account: { name }, multiplier }) =>
      multiplier && emit('cashed_out', { username: name, stopped_at: hundredths(multiplier) }),
    end: (round) =>
      emit('game_crash', {
        forced: false,
        game_crash: crashOf(round),
        bonuses: byName(round, () => 1),
        hash: round.hash,
      }),
  });
  const calls = {
    join: () => ({
      state: STATES[game.round.phase],
      game_id: game.round.number,
      last_hash: game.past.at(-1).hash,
      player_info: playersOf(game.round),
      username: account.name,
      table_history: game.past
        .slice(-10)
        .toReversed()
        .map((round) => ({
          game_id: round.number,
          game_crash: crashOf(round),
          player_info: playersOf(round),
          hash: round.hash,
        })),
    }),
    place_bet: (amount, at) => void game.bet(account, { amount, target: at / 100 }),
    cash_out: () => void game.cashOut(account),
  };
  function receive(frame) {
    const [, call, body] = /^42(\d+)(.*)/.exec(frame);
    const [name, ...args] = JSON.parse(body);
    try {
      send(`43${call}${JSON.stringify([null, calls[name](...args)].filter((arg) => arg !== undefined))}`);
    } catch (error) {
      send(`43${call}${JSON.stringify([error.errorType.toUpperCase()])}`);
    }
  }
  return { receive, close };
}
