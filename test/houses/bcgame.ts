import { cut, hmac, rounded, sha256 } from './deal.ts';
import { double } from './frames.ts';
import { beats, chanceOf, minesAt, minesOdds, PAYS, splitPicks } from './games.ts';
import { asNumber, get, ifGiven, shifted } from './wire.ts';

const RETURN = 98;
const MINES_ORDER = '7 2 19 25 1 13 5 24 14 6 15 9 22 16 3 17 18 20 8 21 4 12 10 23 11';
const KENO_ORDER = `1 30 11 40 2 29 12 39 3 28 13 38 4 27 14 37 5 26 15 36 6 25 16 35 7 24 17 34 8 23 18 33 9 22
  19 32 10 21 20 31`;

const digest = ({ serverSeed, clientSeed, nonce }) =>
  hmac(serverSeed, `${clientSeed}:${nonce}`).toString('hex');
const hundredths = (value) => Math.round(value * 100);
const numbers = (text) => text?.split(/[\s,]+/).map(Number);
const amountIn = (field) => (typeof field === 'string' ? asNumber(field) : undefined);
const minesPrice = (odds) => rounded((RETURN / 100) * rounded(odds, 4), 4);

function sortByRotations(list, key) {
  const keyed = list.map((item, index) => [key.slice(index) + key.slice(0, index), item]);
  return keyed.sort(([a], [b]) => Number(a > b) - Number(a < b)).map(([, item]) => item);
}

function shuffled(seeds, order) {
  const key = sha256(digest(seeds));
  return sortByRotations(sortByRotations(numbers(order), key), sha256(key));
}

/** For each game: its bet value, its game value, and the result that a game value tells of. */
const GAMES = {
  dice: {
    names: ['cd', 'ClassicDice'],
    deal(seeds) {
      const hex = digest(seeds);
      const from = Number(BigInt(`0x${hex.slice(0, 15)}`) % 47n);
      return Math.floor((Number(BigInt(`0x${hex.slice(from, from + 14)}`) >> 3n) / 2 ** 53) * 10_001) / 100;
    },
    pays: (terms, roll) => (beats(terms, roll) ? rounded(RETURN / chanceOf(terms), 4) : 0),
    bet: (terms) => ({ 1: hundredths(chanceOf(terms)), 2: terms.over }),
    value: ({ result }) => ({ 4: hundredths(result) }),
    result: (value) => (value[4] ?? 0) / 100,
  },
  limbo: {
    names: ['l', 'Limbo'],
    deal: (seeds) =>
      Math.max(100, Math.floor(RETURN / (1 - Number.parseInt(digest(seeds).slice(0, 13), 16) / 2 ** 52))) /
      100,
    pays: PAYS.limbo,
    bet: ({ target }) => ({ 1: hundredths(target) }),
    value: ({ result }) => ({ 1: hundredths(result) }),
    result: (value) => value[1] / 100,
  },
  mines: {
    names: ['mines', 'Mines'],
    deal(seeds, { mines }) {
      const order = shifted(shuffled(seeds, MINES_ORDER), -1);
      return Object.assign(order.slice(0, mines), { order });
    },
    pays: minesAt(minesPrice),
    bet: ({ mines }) => ({ 1: mines }),
    value(bet) {
      const { open, terms, result } = bet;
      const cards = [...result, ...result.order.filter((tile) => !result.includes(tile))];
      return {
        1: double(minesPrice(minesOdds(terms, splitPicks(bet).safe.length))),
        2: shifted(terms.picks, 1),
        3: open ? undefined : shifted(cards, 1),
      };
    },
    result: (value, { mines }) => shifted(value[3].slice(0, mines), -1),
  },
  // Its table is not known, so Stake's stands in for it.
  keno: {
    names: ['kenos', 'KenoSingle'],
    deal: (seeds) => shuffled(seeds, KENO_ORDER).slice(0, 10),
    pays: PAYS.keno,
    bet: ({ risk, picks }) => ({ 1: `${risk}:${picks}` }),
    value: ({ result }) => ({ 1: result.join() }),
    result: (value) => numbers(value[1]),
  },
};

/** A round that is cashed out comes back under a new id. */
const idOf = ({ id, game, open, multiplier }) =>
  ifGiven(id, (given) => `${game === 'mines' && !open && multiplier > 0 ? 19 : 18}0000000000${given}`);

function betResult(move, bet) {
  const { open, multiplier, nonce, currency, amount, payout, terms } = bet;
  const { value, bet: betValue } = GAMES[move.game];
  return {
    1: idOf(bet),
    2: open ? 0 : multiplier > 0 ? 1 : 2,
    3: Math.round(multiplier * 10_000),
    4: nonce,
    5: value(bet),
    6: Date.UTC(2025, 0, 1),
    7: currency,
    8: String(amount),
    9: ifGiven(payout, (paid) => String(cut(paid, 8))),
    10: idOf(bet),
    11: move.do === 'cash-out' ? undefined : betValue(terms),
    12: open ? '0' : idOf(bet),
    13: open ? '0' : undefined,
  };
}

function record(bet, house) {
  const { game, nonce, amount, payout, terms, pair, open } = bet;
  const { 2: fields, 3: cards } = GAMES[game].value(bet);
  const values =
    game === 'mines' ? { bv: { mines: terms.mines }, gv: { fields, cards } } : { bv: {}, gv: {} };
  const serverSeed = open || pair === house.pair(game) ? '' : pair.serverSeed;
  return {
    betLog: {
      nonce,
      distributeId: idOf(bet),
      betAmount: String(amount),
      winAmount: String(payout),
      ...values,
    },
    seedHistory: { serverSeed, serverSeedHash: pair.hash, clientSeed: pair.clientSeed, maxNonce: pair.bets },
    gameName: GAMES[game].names[1] + RETURN,
  };
}

function data(move, bet, house) {
  const { hash, clientSeed, bets, nextSeed } = house.pair(move.game);
  const current = { 1: 77, 2: hash, 3: clientSeed };
  if (move.do === 'rotate') return current;
  if (move.do === 'read')
    return { 1: { ...current, 4: bets }, 2: { 2: house.commit(nextSeed), 3: sha256(hash).slice(0, 32) } };
  return move.do === 'pick' ? GAMES.mines.value(bet) : bet && betResult(move, bet);
}

export const bcgame = {
  id: 'bcgame',
  host: 'bc.game',
  page: '/game/classic-dice',
  currencies: ['USDT', 'BTC'],
  pairPerGame: true,
  restlessNextHash: true,
  revealsByLookUp: true,
  autoMines: 'in one pick',
  /** The answer to a pick has no room for a win. */
  alwaysCashesOut: true,
  games: GAMES,

  request(move) {
    if (move.do === 'look-up') return get(`/api/game/bet/v2/bet/${idOf(move.bet)}`);
    const { names, bet } = GAMES[move.game];
    const name = names[1] + RETURN;
    const [event, body] = {
      read: () => ['seed-next-hash', { 1: name }],
      rotate: () => ['seed-change', { 1: name, 2: move.clientSeed }],
      bet: () => ['bet', { 1: move.currency, 2: String(move.amount), 3: bet(move.terms) }],
      pick: () => ['next', { 1: shifted(move.choices, 1) }],
      'cash-out': () => ['cashout', {}],
      resume: () => ['join', {}],
    }[move.do]();
    return { namespace: `/g/${names[0]}/${RETURN}`, event, body };
  },
  reply: (move, bet, house) =>
    move.do === 'look-up' ? { code: 0, data: record(bet, house) } : { 1: 0, 3: data(move, bet, house) },
  refusal: (message) => ({ reply: { 1: 5002, 2: message } }),

  read({ 1: code, 3: answer = {} }, { do: step, game, terms }) {
    if (code || step === 'pick') return {};
    const money = { currency: answer[7], amount: amountIn(answer[8]), payout: amountIn(answer[9]) };
    return { ...money, open: !answer[2], result: () => GAMES[game].result(answer[5], terms) };
  },
};
