import { below, byteKeyed, bytes, cut, range, rounded, sha256 } from './deal.ts';
import { beats, minesAt, minesOdds, PAYS, splitPicks } from './games.ts';
import { asNumber, asText, get, ifGiven, post } from './wire.ts';

/** A percentage. */
const EDGE = 0.1;
const KENO_RISKS = ['classic', 'low', 'medium', 'high'];
const PLINKO_RISKS = ['low', 'medium', 'high'];
const TOKEN = { security_token: 'secret-token-0123456789abcdef' };

const ok = (data) => ({ success: true, data });
const money = (value) => asText(value, 18);
const hundredths = (value) => Math.round(value * 100);
const winning = ({ target, over }) => (over ? 10_000 - hundredths(target) : hundredths(target));
const dicePrize = (terms) => ((1 - (terms.edge ?? EDGE) / 100) * 10_001) / winning(terms);

function shuffled(seeds, list) {
  for (const step of range(list.length - 1)) {
    const last = list.length - 1 - step;
    const other = below(byteKeyed(seeds, step), last + 1);
    [list[last], list[other]] = [list[other], list[last]];
  }
  return list;
}

/** Keno's and plinko's tables are Duel's own and not public in full, so Stake's stand in for them. */
const GAMES = {
  dice: {
    path: 'dice/bet',
    deal: (seeds) => below(byteKeyed(seeds), 10_001) / 100,
    pays: (terms, roll) => (beats(terms, roll) ? dicePrize(terms) : 0),
    input: ({ target, over }) => ({ target: String(hundredths(target)), bet_type: over ? 'over' : 'under' }),
    round: ({ terms, result, multiplier, payout }) => ({
      result: hundredths(result),
      is_win: multiplier > 0,
      amount_won: money(payout),
      bet_type: terms.over ? 'over' : 'under',
      target: hundredths(terms.target),
      win_chance: money(winning(terms) / 10_001),
      multiplier: money(multiplier || dicePrize(terms)),
    }),
    result: ({ result }) => result / 100,
  },
  limbo: {
    path: 'limbo/bet',
    deal: (seeds) => cut(2 ** 32 / (byteKeyed(seeds).readUInt32BE() + 1), 6),
    pays: ({ target, edge = EDGE }, result) => (result >= target / (1 - edge / 100) ? target : 0),
    input: ({ target }) => ({ target: asText(target, 2) }),
    round: ({ terms, result, multiplier, payout, currency }) => ({
      result: asText(result, 6),
      target: asText(terms.target, 2),
      is_win: multiplier > 0,
      amount_won: money(payout),
      balance_type: currency,
    }),
    result: ({ result }) => asNumber(result),
  },
  mines: {
    path: 'mines/start',
    deal: (seeds, { mines }) => shuffled(seeds, range(25)).slice(0, mines),
    pays: (terms, board) => minesAt((odds) => odds * (1 - (terms.edge ?? EDGE) / 100))(terms, board),
    input: ({ mines }) => ({ mines_count: mines }),
    round(bet) {
      const { open, terms, result, payout } = bet;
      const { safe, hit } = splitPicks(bet);
      return {
        // Only 0 and 2 were captured.
        status: open ? 0 : hit === undefined ? 1 : 2,
        mines_count: terms.mines,
        revealed_positions: terms.picks,
        mines_positions: open ? null : result.toSorted((a, b) => a - b),
        multiplier: money(minesOdds(terms, safe.length)),
        amount_won: money(payout),
      };
    },
    result: ({ mines_positions }) => mines_positions,
  },
  keno: {
    path: 'keno/bet',
    deal: (seeds) => shuffled(seeds, range(40, 1)).slice(0, 10).reverse(),
    pays: PAYS.keno,
    input: ({ picks, risk }) => ({ selected_positions: picks, difficulty: KENO_RISKS.indexOf(risk) + 1 }),
    round: ({ terms, result, multiplier, payout }) => ({
      ...GAMES.keno.input(terms),
      drawn_numbers: result,
      multiplier: money(multiplier),
      amount_won: money(payout),
    }),
    result: ({ drawn_numbers }) => drawn_numbers,
  },
  plinko: {
    path: 'games/plinko/bet',
    deal: (seeds, { rows }) => range(rows).filter((row) => byteKeyed(seeds, row).readUInt32BE() % 2).length,
    pays: (terms, slot) => rounded(PAYS.plinko(terms, slot) * 1.00845426, 8),
    input: ({ rows, risk }) => ({ rows, risk_level: PLINKO_RISKS.indexOf(risk) + 1, instant: true }),
    round: ({ terms, result, multiplier, payout }) => ({
      rows: terms.rows,
      risk_level: terms.risk,
      final_slot: result,
      payout_multiplier: asText(multiplier, 8),
      win_amount: asText(payout, 12),
    }),
    result: ({ final_slot }) => final_slot,
  },
};

const dealtFrom = ({ hash, clientSeed }, nonce) => ({
  nonce,
  server_seed_hashed: hash,
  client_seed: clientSeed,
});

const roundOf = (bet, game) => ({
  id: bet.id,
  amount_currency: money(bet.amount),
  ...GAMES[game].round(bet),
  ...(game === 'mines' ? {} : dealtFrom(bet.pair, bet.nonce)),
  effective_edge: bet.terms.edge ?? EDGE,
  transaction_id: ifGiven(bet.id, (id) => id + 50_000),
});

export const duel = {
  id: 'duel',
  host: 'duel.com',
  page: '/dice',
  currencies: [105, 101],
  commit: (seed) => sha256(bytes(seed)),
  revealsByLookUp: true,
  stepsNameTheirBet: true,
  games: GAMES,

  request(move) {
    const send = (path, body) => post(`/api/v2/${path}`, { ...body, ...TOKEN });
    const { game, terms, amount, currency, betId } = move;
    switch (move.do) {
      case 'read':
        return get('/api/v2/client-seed');
      case 'rotate':
        return send('client-seed/rotate', { client_seed: move.clientSeed });
      case 'look-up':
        return get(`/api/v2/user/transactions/${move.bet.id + 50_000}`);
      case 'resume':
        return get('/api/v2/mines/active');
      case 'pick':
        return send('mines/reveal', { position: move.choices[0], round_id: betId });
      case 'cash-out':
        return send('mines/cashout', { round_id: betId });
      default:
        return send(GAMES[game].path, { amount: String(amount), currency, ...GAMES[game].input(terms) });
    }
  },

  reply(move, bet, house) {
    const pair = house.pair();
    if (move.do === 'read' || move.do === 'rotate')
      return ok({ ...dealtFrom(pair, pair.bets), next_server_seed_hash: house.commit(pair.nextSeed) });
    if (move.do === 'look-up')
      return ok({ ...roundOf(bet, bet.game), server_seed: bet.pair === pair ? null : bet.pair.serverSeed });
    const round = bet ? roundOf(bet, move.game) : null;
    return ok(move.game === 'plinko' ? round : { round });
  },
  refusal: (message) => ({ reply: { success: false, message }, status: 400 }),

  read({ data = {} }, { game }) {
    const round = data.round ?? data;
    return {
      open: round.status === 0,
      amount: asNumber(round.amount_currency),
      payout: asNumber(round.amount_won ?? round.win_amount),
      currency: round.balance_type,
      result: () => GAMES[game].result(round),
    };
  },
};
