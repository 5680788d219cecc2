// A casino's books. A move is what the player asks for, in no site's words:
//
//   { do: 'read' | 'rotate' | 'look-up' | 'bet' | 'pick' | 'cash-out' | 'resume', game, … }
//
// A site (see sites.ts) deals the games and puts moves and their answers on its wire.
import { demand, Refusal } from '../casino/refusal.mjs';
import { sha256 } from './deal.ts';
import { CHOICES } from './games.ts';

const TOWER_ROWS = 9;

/** One player's seeds and bets. Everything random follows from `secret` and the number of the `account`. */
export class House {
  bets = [];
  #pairs = new Map();
  #secret;
  #made = 0;

  constructor(site, secret, account = 1) {
    this.site = site;
    this.account = account;
    this.#secret = `${site.id}:${secret}${account > 1 ? `:${account}` : ''}`;
  }

  newSeed(): string {
    return sha256(`${this.#secret}:${this.#made++}`).slice(0, this.site.seedLength ?? 64);
  }

  commit(seed): string {
    return (this.site.commit ?? sha256)(seed);
  }

  /** The pair that the next bet in this game is dealt from. */
  pair(game) {
    const scope = this.#scope(game);
    if (!this.#pairs.has(scope)) this.#activate(game, this.newSeed(), this.newSeed().slice(0, 12));
    return this.#pairs.get(scope);
  }

  openBet(game) {
    return this.bets.findLast((bet) => bet.open && bet.game === game);
  }

  /** Carries a move out, or refuses it. `bet` is the bet that it placed, moved or showed. */
  answer(move) {
    try {
      const bet = this.#carryOut(move);
      return { reply: this.tell(move, bet), bet };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.site.refusal(error.message);
    }
  }

  /** The reply to a move that has been carried out, with any `lies` in place of the bet's own fields. */
  tell(move, bet, lies = {}) {
    return structuredClone(this.site.reply(move, bet && { ...bet, ...lies }, this));
  }

  /** Forgets the last bet, which gives its nonce back. */
  undo(): void {
    const { game, pair } = this.bets.pop();
    pair.bets--;
    this.#pairs.set(this.#scope(game), pair);
  }

  #scope(game): string {
    return this.site.pairPerGame ? game : '';
  }

  #carryOut(move) {
    switch (move.do) {
      case 'read':
        if (this.site.restlessNextHash) this.pair(move.game).nextSeed = this.newSeed();
        return undefined;
      case 'rotate':
        demand(
          !this.bets.some(({ open, pair }) => open && pair === this.pair(move.game)),
          'A round is open.',
        );
        return this.#rotate(move);
      case 'look-up':
        return move.bet;
      case 'resume':
        return this.openBet(move.game);
      case 'bet':
        return this.#bet(move);
      default:
        return this.#step(move);
    }
  }

  #activate(game, serverSeed, clientSeed, previous?) {
    const pair = { serverSeed, hash: this.commit(serverSeed), clientSeed, bets: 0, previous };
    this.#pairs.set(this.#scope(game), { ...pair, nextSeed: this.newSeed() });
  }

  #rotate({ game, clientSeed }): undefined {
    const retired = this.pair(game);
    this.#activate(game, retired.nextSeed, clientSeed, retired);
  }

  #bet(move) {
    const { game, terms, amount, currency } = move;
    demand(!this.openBet(game), 'A round is open.');
    const pair = this.pair(game);
    if (this.site.seedPerBet) pair.clientSeed = move.clientSeed;
    const nonce = pair.bets++ + (this.site.firstNonce ?? 0);
    const result = this.site.games[game].deal({ ...pair, nonce }, terms);
    const id = 6000 + 1000 * this.account + this.bets.length;
    const bet = { id, game, terms, amount, currency, pair, nonce, result, multiplier: 0, payout: 0 };
    this.bets.push(bet);
    if (this.site.seedPerBet) this.#rotate(move);
    if (!CHOICES[game]) return this.#settle(bet);
    if (terms.picks) return this.#settle(Object.assign(bet, { auto: true }));
    return Object.assign(bet, { open: true, terms: { ...terms, picks: [] } });
  }

  #step({ do: step, game, choices, betId }) {
    const bet = this.openBet(game);
    demand(bet && (!this.site.stepsNameTheirBet || bet.id === betId), 'That round is not open.');
    const { picks, tiles = 25, mines } = bet.terms;
    if (step === 'cash-out') {
      demand(picks.length > 0, 'Pick first.');
      return this.#settle(bet);
    }
    demand(game !== 'mines' || !choices.some((tile) => picks.includes(tile)), 'That tile is open.');
    bet.terms = { ...bet.terms, picks: [...picks, ...choices] };
    const isCleared = bet.terms.picks.length === (game === 'mines' ? tiles - mines : TOWER_ROWS);
    const isLost = this.site.games[game].pays(bet.terms, bet.result) === 0;
    return isLost || (isCleared && !this.site.alwaysCashesOut) ? this.#settle(bet) : bet;
  }

  #settle(bet) {
    const multiplier = this.site.games[bet.game].pays(bet.terms, bet.result);
    return Object.assign(bet, { open: false, multiplier, payout: bet.amount * multiplier });
  }
}
