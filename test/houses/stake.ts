// Stake is the practice casino, behind the same moves as the other houses.
import { answerApi } from '../casino/api.mjs';
import { createCasino } from '../casino/casino.mjs';
import { betReply } from '../casino/replies.mjs';
import { CARD_PAYS } from './cards.ts';
import { sha256 } from './deal.ts';
import { PAYS, slotOf, TERMS } from './games.ts';
import { SEED_REQUESTS } from './primedice.ts';
import { direction, graphqlRefusal, post, shifted } from './wire.ts';

const same = (terms) => terms;

/** A game of Stake's for which the extension has no rule. */
const UNCHECKED = 'pinball';

/** For each game: the fields of a bet, of a step, and the result that a `state` tells of. */
const GAMES = {
  dice: {
    action: 'roll',
    bet: ({ target, over }) => ({ target, condition: direction(over) }),
  },
  limbo: {
    bet: ({ target }) => ({ multiplierTarget: target }),
  },
  mines: {
    bet: ({ mines, picks }) => ({ minesCount: mines, fields: picks }),
    step: (fields) => ({ fields }),
    result: ({ mines }) => mines,
  },
  keno: {
    bet: ({ picks, risk }) => ({ numbers: shifted(picks, -1), risk }),
    result: ({ drawnNumbers }) => shifted(drawnNumbers, 1),
  },
  plinko: {
    terms: TERMS.plinko.slice(0, 1),
    bet: same,
    result: ({ path }) => slotOf(path.map((side) => side === 'R')),
  },
  wheel: { action: 'spin', bet: same },
  roulette: {
    bet: ({ number, colour }, amount) => ({
      numbers: [{ value: `number${number}`, amount: amount * 0.25 }],
      colors: [{ value: `color${colour}`, amount: amount * 0.75 }],
      parities: [],
      ranges: [],
      rows: [],
    }),
  },
  hilo: {
    bet: same,
    step: ([guess]) => ({ guess }),
    result: ({ rounds }) => rounds.map(({ card }) => card),
  },
  blackjack: {
    bet: same,
    step: ([action]) => ({ action }),
    result: ({ player, dealer }) => [player[0].cards, dealer[0].cards],
  },
  baccarat: {
    bet: ({ side }, amount) => ({ player: 0, banker: 0, tie: 0, [side]: amount }),
    result: ({ playerCards, bankerCards }) => [playerCards, bankerCards],
  },
  tower: {
    slug: 'dragon-tower',
    name: 'dragonTower',
    bet: same,
    step: ([egg]) => ({ egg }),
    result: ({ rounds }) => rounds,
  },
};

function request(move) {
  if (SEED_REQUESTS[move.do]) return SEED_REQUESTS[move.do](move);
  const { game, terms, amount, currency } = move;
  if (game === UNCHECKED) return post(`/_api/casino/${game}/bet`, { amount, currency });
  const { slug = game, name = game, action = 'bet', bet, step } = GAMES[game];
  const path = `/_api/casino/${slug}`;
  if (move.do === 'resume') return post(`/_api/casino/active-bet/${name}`, {});
  if (move.do === 'pick') return post(`${path}/next`, step(move.choices));
  if (move.do === 'bet') return post(`${path}/${action}`, { amount, currency, ...bet(terms, amount) });
  return game === 'blackjack' ? post(`${path}/next`, { action: 'stand' }) : post(`${path}/cashout`, {});
}

class PracticeHouse {
  bets = [];
  #casino;
  #account;
  #made = 0;

  constructor(site, secret, account = 1) {
    this.site = site;
    this.#casino = createCasino(`${secret}`);
    this.#account = this.#casino.account(account > 1 ? `player-${account}` : undefined);
  }

  newSeed(): string {
    return sha256(`${this.#account.id}:${this.#made++}`);
  }

  pair() {
    return this.#account.pair;
  }

  openBet(game) {
    return this.bets.findLast((bet) => bet.open && bet.game === game);
  }

  /** The practice casino has no such game, so a roll takes its nonce and is told of as one. */
  #unchecked(move) {
    const { bet } = this.answer({ ...move, game: 'dice', terms: TERMS.dice[0] });
    Object.assign(bet, { game: UNCHECKED, field: `${UNCHECKED}Bet` });
    bet.own.game = UNCHECKED;
    bet.own.round.state = { depth: 4 };
    return { bet, reply: this.tell(move, bet) };
  }

  answer(move) {
    if (move.do === 'bet' && move.game === UNCHECKED) return this.#unchecked(move);
    // The practice casino's page offers no cash-out before a pick, so its API does not refuse one.
    const isEarly =
      move.do === 'cash-out' && move.game !== 'blackjack' && !this.openBet(move.game)?.terms.picks;
    if (isEarly) return graphqlRefusal('Pick first.');
    const { route, body } = request(move);
    const { reply, bet: own } = answerApi(this.#casino, this.#account, route.split(' ')[1], body);
    const answer = { reply: JSON.parse(JSON.stringify(reply)) };
    if (!own) return { ...answer, bet: move.do === 'resume' ? this.openBet(move.game) : move.bet };
    if (move.do === 'bet') this.bets.push({ ...move, id: own.id, pair: own.pair, own });
    const { active, board, multiplier } = own.round;
    const bet = this.bets.findLast(({ id }) => id === own.id);
    if (move.choices) bet.terms = { ...bet.terms, picks: [...(bet.terms.picks ?? []), ...move.choices] };
    const now = { open: Boolean(active), result: board, multiplier, payout: own.payout ?? 0 };
    return {
      ...answer,
      bet: Object.assign(bet, now, { field: Object.keys(reply)[0] }),
    };
  }

  tell(_, { own, field }, lies = {}) {
    const bet = structuredClone(betReply(own));
    const names = { multiplier: 'payoutMultiplier', open: 'active' };
    for (const [key, lie] of Object.entries(lies)) {
      if (key === 'account') bet.user.id = lie;
      else bet[names[key] ?? key] = lie;
    }
    return { [field]: bet };
  }

  undo(): void {
    const { pair } = this.bets.pop();
    pair.nonce--;
    pair.counter--;
  }
}

export const stake = {
  id: 'stake',
  host: 'stake.com',
  page: '/casino/games/dice',
  currencies: ['usdt', 'btc'],
  revealsByLookUp: true,
  autoMines: 'with the bet',
  uncheckedGame: UNCHECKED,
  House: PracticeHouse,
  games: Object.fromEntries(
    Object.entries(GAMES).map(([game, { terms }]) => [game, { terms, pays: PAYS[game] ?? CARD_PAYS[game] }]),
  ),
  request,
  refusal: graphqlRefusal,

  read(reply, { game }) {
    const { amount, payout, currency, active, state } = Object.values(reply)[0] ?? {};
    return {
      amount,
      payout,
      currency,
      open: active,
      result: () => GAMES[game].result?.(state) ?? state.result,
    };
  },
};
