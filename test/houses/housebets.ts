import { cut, draw, floatsOf } from './deal.ts';
import { minesOdds, PAYS, splitPicks } from './games.ts';
import { get, ifGiven, post } from './wire.ts';

const BASE = '/_api/housegames';
const GENERATION = { generation: '00000000-0000-4000-a000-000000000001' };

const roundIdOf = (id) => ifGiven(id, (given) => `00000000-0000-4000-a000-00000000${given}`);

function game(bet) {
  const { id, open = false, auto = false, terms, amount, pair, nonce, result } = bet;
  const { safe, hit = null } = splitPicks(bet);
  // After a bust these two keep their last values.
  const multiplier = bet.multiplier || 0.99 * minesOdds(terms, safe.length);
  const payout = ifGiven(bet.payout, (paid) => cut(paid, 8));
  const roundId = roundIdOf(id);
  return {
    balance: 100,
    game: {
      id,
      roundId,
      active: open,
      seq: auto ? 0 : terms.picks.length,
      phase: open ? 'playing' : 'settled',
      grid: terms.tiles,
      mines: terms.mines,
      auto,
      stake: amount,
      opened: safe,
      hit,
      field: open ? null : result,
      multiplier,
      value: cut(amount * multiplier, 8),
      outcome: open ? null : hit === null ? 'cashout' : 'mine',
      payout,
      fairness: { version: 'canonical', hashedServerSeed: pair.hash, clientSeed: pair.clientSeed, nonce },
    },
    round: { roundId, stake: amount, payout },
  };
}

export const housebets = {
  id: 'housebets',
  host: 'www.housebets.com',
  page: '/games/mines',
  currencies: [1, 2],
  firstNonce: 1,
  pairPerGame: true,
  stepsNameTheirBet: true,
  autoMines: 'with the bet',
  games: {
    mines: {
      terms: [
        { tiles: 25, mines: 3 },
        { tiles: 36, mines: 6 },
        { tiles: 64, mines: 10 },
        { tiles: 49, mines: 1 },
        { tiles: 25, mines: 24 },
      ],
      deal: (seeds, { tiles, mines }) => draw(floatsOf(seeds), mines, tiles),
      pays: PAYS.mines,
    },
  },

  request(move, house) {
    const { terms, amount, currency } = move;
    const action = (fields) =>
      post(`${BASE}/mines2/action`, {
        ...GENERATION,
        roundId: roundIdOf(move.betId),
        seq: move.earlier,
        ...fields,
      });
    switch (move.do) {
      case 'read':
        return get(`${BASE}/seeds?gameType=mines2`);
      case 'rotate':
        return post(`${BASE}/change_seed`, { gameType: 'mines2', clientSeed: move.clientSeed });
      // No call is known that resumes a round, other than the one that shows it.
      case 'resume':
      case 'look-up':
        return get(`${BASE}/mines2/game_detail/${(move.bet ?? house.openBet('mines'))?.id ?? 0}`);
      case 'pick':
        return action({ action: 'reveal', tile: move.choices[0] });
      case 'cash-out':
        return action({ action: 'cashout' });
      default: {
        const board = { grid: terms.tiles, mines: terms.mines, tiles: terms.picks };
        return post(`${BASE}/mines2/bet`, { ...GENERATION, amount, currency, ...board });
      }
    }
  },

  reply(move, bet, house) {
    if (move.do !== 'read' && move.do !== 'rotate') return bet ? game(bet) : { game: null };
    const { clientSeed, hash, nextSeed, bets, previous } = house.pair('mines');
    const hashes = { hashedServerSeed: hash, hashedNextServerSeed: house.commit(nextSeed) };
    const seed = { clientSeed, ...hashes, lastSeed: '', nonce: bets, totalBets: bets, cursor: 0, id: 1 };
    // The name of the field with the old seed is not known, so this one is a stand-in.
    return move.do === 'read' ? { seed } : { seed, previousSeed: previous.serverSeed };
  },
  refusal: (message) => ({ reply: { message }, status: 400 }),

  read: ({ game: { active, stake, payout, field } = {} }) => ({
    open: active,
    amount: stake,
    payout,
    result: () => field,
  }),
};
