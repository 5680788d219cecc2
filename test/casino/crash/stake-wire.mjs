// Crash in the shapes that Stake is reported to send. No frame holds a hash: only the history and a round's look-up do.
import { Refusal } from '../refusal.mjs';

const STATUSES = { betting: 'starting', running: 'in_progress', ended: 'crash' };
/** Nobody has seen what Stake calls a cash-out by hand. */
const RESULTS = { open: 'pending', auto: 'autocashout', manual: 'stopped', lost: 'busted' };
const HISTORY_LENGTH = 10;

const float32 = (number) => Number(Math.fround(number).toPrecision(8));
const timeOf = (round) => new Date(round.startTime).toUTCString();

const betReply = ({ id, account, round, amount, currency, target, state, multiplier = 0, payout }) => ({
  id,
  user: { id: account.id, name: account.name },
  payoutMultiplier: multiplier,
  gameId: round.id,
  amount,
  payout,
  currency,
  result: RESULTS[state],
  updatedAt: new Date().toUTCString(),
  cashoutAt: target,
});

const roundEvent = (round) => ({
  id: round.id,
  status: STATUSES[round.phase],
  multiplier: float32(round.at),
  startTime: timeOf(round),
  crashpoint: round.phase === 'ended' ? float32(round.result) : null,
  elapsed: Date.now() - round.startTime,
  timestamp: Date.now(),
  cashedIn: round.phase === 'betting' ? round.bets.map(betReply) : [],
  cashedOut: round.phase === 'ended' ? round.bets.filter(({ multiplier }) => multiplier).map(betReply) : [],
  __typename: 'MultiplayerCrash',
});

const listed = (round) => ({
  id: round.id,
  startTime: timeOf(round),
  crashpoint: float32(round.result),
  hash: { id: `hash-${round.id}`, hash: round.hash },
});

function lookUp(game, id) {
  const round = game.past.find((one) => one.id === id);
  if (!round) throw new Refusal('notFound', 'There is no such round.');
  const hash = { hash: round.hash, number: round.number };
  return { ...listed(round), seed: { seed: game.chain.salt }, hash, leaderboard: round.bets.map(betReply) };
}

/** The `data` that answers a GraphQL request about crash, or nothing for any other. */
export function answerCrash(game, account, { query, variables = {} }) {
  const { amount, currency, cashoutAt, gameId, limit = HISTORY_LENGTH, offset = 0 } = variables;
  if (query.includes('multiplayerCrashBet'))
    return { multiplayerCrashBet: betReply(game.bet(account, { amount, currency, target: cashoutAt })) };
  if (query.includes('multiplayerCrashCashout'))
    return { multiplayerCrashCashout: betReply(game.cashOut(account)) };
  if (query.includes('crashGameList')) {
    const rounds = game.past.toReversed().slice(offset, offset + limit);
    return { crashGameList: rounds.map(listed) };
  }
  if (query.includes('crashGame(')) return { crashGame: lookUp(game, gameId) };
  if (!query.includes('activeCrashBet')) return undefined;
  const bet = game.betOf(account);
  return { user: { id: account.id, activeCrashBet: bet?.state === 'open' ? betReply(bet) : null } };
}

/** Sends the subscription `id` its frames, until the function that it gives is called. */
export function subscribeToCrash(game, id, send) {
  const tell = (event) => send(JSON.stringify({ id, type: 'next', payload: { data: { crash: { event } } } }));
  const ofRound = (round) => tell(roundEvent(round));
  const ofBet = (bet) => tell({ ...betReply(bet), __typename: 'MultiplayerCrashBet' });
  const listeners = {
    open: ofRound,
    start: ofRound,
    tick: ofRound,
    end: ofRound,
    bet: ofBet,
    settled: ofBet,
  };
  ofRound(game.round);
  return game.listen(listeners);
}
