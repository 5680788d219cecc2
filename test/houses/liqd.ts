import { below, byteKeyed, cut, range } from './deal.ts';
import { chanceOf, minesAt, splitPicks } from './games.ts';
import { asNumber, asText, get, ifGiven, post, shifted } from './wire.ts';

const BASE = '/api/v1/fast-games';
/** Stakes are sent in dollars. By the wallet's currency id: its code, and the dollars that a unit is worth. */
const WALLETS = { 3: ['USDT', 1], 5: ['XRP', 4] };

const ok = (data) => ({ data, errors: [] });
const band = ({ target, over }) => ({ lower: 0, upper: target, inverted: over });

const GAMES = {
  dice: {
    deal: (seeds) => below(byteKeyed(seeds, 0), 10_000) / 100,
    pays: (terms, roll) => (roll < terms.target === terms.over ? 0 : 99 / chanceOf(terms)),
  },
  mines: {
    deal(seeds, { mines }) {
      const tiles = range(25);
      for (const i of range(mines)) {
        const j = i + below(byteKeyed(seeds, i), 25 - i);
        [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
      }
      return tiles.slice(0, mines);
    },
    pays: minesAt((odds) => cut(0.99 * odds, 8)),
  },
};

/** The reply's nesting is that of the capture script in ProvablyFair-org/liqd-dice. */
function diceReply({ id, nonce, pair, amount, payout, multiplier, terms, result }) {
  const wager = {
    stake: asText(amount, 2),
    result: multiplier > 0 ? 'won' : 'lost',
    winningAmount: ifGiven(payout, (paid) => String(cut(paid, 8))),
    params: band(terms),
    outcome: { roll: result, multiplier },
  };
  return {
    consumedNonce: nonce,
    provablyFair: { serverSeedHash: pair.hash, clientSeed: pair.clientSeed },
    round: { betId: ifGiven(id, String), wagers: [wager] },
  };
}

function minesReply(move, bet) {
  const { id, open, auto, terms, amount, payout, multiplier, pair, nonce, result } = bet;
  if (open && move.do === 'pick') return { mineTile: false };
  const [, rate] = WALLETS[bet.currency];
  const placed = {
    id: ifGiven(id, String),
    userId: 'user-1',
    mineCount: terms.mines,
    betAmount: amount,
    betAmountWallet: amount / rate,
    fiatCurrency: 'USD',
    exchangeRate: asText(rate, 8),
    clientSeed: pair.clientSeed,
  };
  if (open) return placed;
  const { safe, hit } = splitPicks(bet);
  return {
    ...placed,
    mineTile: move.do === 'pick' ? hit !== undefined : undefined,
    mineTiles: shifted(result, 1),
    openTiles: shifted(hit === undefined ? safe : [...safe, hit], 1),
    selectedTiles: auto ? shifted(terms.picks, 1) : null,
    result: hit === undefined ? 'won' : 'lost',
    serverSeedId: pair.hash.slice(0, 8),
    nonce,
    winningAmount: ifGiven(payout, (paid) => cut(paid, 2)),
    winningAmountWallet: ifGiven(payout, (paid) => asText(cut(paid / rate, 8), 8)),
    multiplier: multiplier ? cut(multiplier, 2) : undefined,
  };
}

export const liqd = {
  id: 'liqd',
  host: 'liqd.com',
  currencies: ['3', '5'],
  seedLength: 32,
  autoMines: 'with the bet',
  hasNoLookUp: true,
  games: GAMES,

  request(move, house) {
    const { game, terms, amount, currency } = move;
    const mines = (action, body) => post(`${BASE}/mine-game/${action}`, body);
    switch (move.do) {
      // No call is known that resumes a round. This one lists those in progress.
      case 'resume':
      case 'read':
        return get(`${BASE}/provably-fair/active`);
      case 'rotate':
        return post(`${BASE}/provably-fair/rotate`, { clientSeed: move.clientSeed });
      case 'pick':
        return mines('open-tile', { tile: move.choices[0] + 1 });
      case 'cash-out':
        return mines('cash-out-bet', { currencyCode: WALLETS[currency][0] });
      default: {
        const stake = { betAmount: amount, currencyId: currency, clientSeed: house.pair().clientSeed };
        if (game === 'dice')
          return post('/api/v1/originals/dice/place-bet', { ...stake, params: band(terms) });
        const body = { ...stake, mineCount: terms.mines, tiles: shifted(terms.picks, 1) };
        return mines(terms.picks ? 'auto-bet' : 'place-bet', body);
      }
    }
  },

  reply(move, bet, house) {
    if (bet && move.do !== 'resume') return ok(move.game === 'dice' ? diceReply(bet) : minesReply(move, bet));
    const { hash, nextSeed, clientSeed, bets, previous } = house.pair();
    const pair = {
      activeServerSeedHash: hash,
      nextServerSeedHash: house.commit(nextSeed),
      clientSeed,
      nonce: bets,
    };
    return move.do === 'rotate'
      ? { revealedServerSeed: previous.serverSeed, ...pair }
      : { ...pair, gamesInProgress: house.openBet('mines') ? ['mines'] : [] };
  },
  refusal: (message) => ({ reply: { data: {}, errors: [{ errorCode: 1, message }] }, status: 400 }),

  read({ data = {} }, { game, currency }) {
    if (game === 'dice') {
      const { stake, winningAmount, outcome } = data.round?.wagers?.[0] ?? {};
      return { amount: asNumber(stake), payout: asNumber(winningAmount), result: () => outcome.roll };
    }
    // The wallet's amounts are the ones that reach the balance.
    const inDollars = (units) => ifGiven(asNumber(units), (given) => given * WALLETS[currency][1]);
    return {
      amount: inDollars(data.betAmountWallet) ?? data.betAmount,
      payout: inDollars(data.winningAmountWallet) ?? data.winningAmount,
      result: () => shifted(data.mineTiles, -1),
    };
  },
};
