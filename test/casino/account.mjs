import { floatsOf, sha256 } from './deal.mjs';
import { INSTANT_GAMES } from './instant-games.mjs';
import { demand, Refusal } from './refusal.mjs';
import { STEPPED_GAMES } from './stepped-games.mjs';
import { stealWin } from './stolen-wins.mjs';
import { Switches } from './switches.mjs';
import { stakeOf } from './table-games.mjs';

/** A cheat tries this many client seeds, and looks this many bets ahead with each. */
const SEEDS_TRIED = 200;
const BETS_AHEAD = 10;

/** One player's seeds, bets and play money. Everything random follows from `secret`. */
export class Account {
  switches = new Switches();
  balance = 1_000_000;
  bets = new Map();
  openBets = new Map();
  #secret;
  #made = 0;

  constructor(name, secret) {
    this.#secret = `${secret}:${name}`;
    this.name = name;
    this.id = this.#newId();
    this.nextSeed = this.#newSeed();
    this.rotate(this.#newSeed().slice(0, 10));
  }

  #newSeed() {
    return sha256(`${this.#secret}:${this.#made++}`);
  }

  #newId() {
    return this.#newSeed().replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
  }

  get hash() {
    return this.pair.hash;
  }

  nextHash() {
    if (this.switches.has('restless-next-hash')) this.nextSeed = this.#newSeed();
    return this.switches.has('hide-next-hash') ? undefined : sha256(this.nextSeed);
  }

  rotate(wanted) {
    demand(typeof wanted === 'string' && wanted.length > 0, 'Enter a client seed.');
    if (this.openBets.size > 0) throw new Refusal('existingGame', 'Finish your open round first.');
    if (this.pair && this.switches.fire('swap-seed')) this.pair.serverSeed = this.#newSeed();
    const serverSeed = this.switches.fire('break-next-hash') ? this.#newSeed() : this.nextSeed;
    const altered = wanted.replaceAll('l', 'I').replaceAll('O', '0');
    const clientSeed = altered !== wanted && this.switches.fire('look-alike-seed') ? altered : wanted;
    this.pair = { id: this.#newId(), serverSeed, hash: sha256(serverSeed), clientSeed, nonce: 0, counter: 0 };
    this.nextSeed = this.#newSeed();
  }

  #deal(game, request, pair, nonce) {
    const clientSeed = this.switches.has('ignore-client-seed') ? 'house' : pair.clientSeed;
    const rules = INSTANT_GAMES[game] ?? STEPPED_GAMES[game];
    return rules(floatsOf({ serverSeed: pair.serverSeed, clientSeed, nonce }), request, this.switches);
  }

  /** The client seed under which this bet, repeated from `first` on, loses longest. */
  #losingSeed(game, request, serverSeed, first) {
    const losses = (clientSeed) => {
      const wins = (nonce) => this.#deal(game, request, { serverSeed, clientSeed }, nonce).multiplier > 1;
      let count = 0;
      while (count < BETS_AHEAD && !wins(first + count)) count++;
      return count;
    };
    const seeds = Array.from({ length: SEEDS_TRIED }, () => this.#newSeed().slice(0, 10));
    const runs = seeds.map(losses);
    return seeds[runs.indexOf(Math.max(...runs))];
  }

  /** The nonce for a bet and what it deals, with whatever cheat is on. */
  #take(game, request) {
    const { switches } = this;
    if (this.pair.nonce > 0 && this.openBets.size === 0 && switches.fire('replace-pair')) {
      this.rotate(this.#losingSeed(game, request, this.nextSeed, 1));
    }
    let { pair } = this;
    let nonce = pair.nonce + (pair.nonce > 0 && switches.fire('reuse-nonce') ? 0 : 1);
    let round = this.#deal(game, request, pair, nonce);
    demand(!(round.multiplier > 1 && switches.has('refuse-wins')), 'That bet was refused.');
    const skips = game === 'dice' && (switches.has('skip-wins') || switches.has('skip-wins-unseen'));
    while (skips && round.multiplier > 0) round = this.#deal(game, request, pair, ++nonce);
    pair.counter += switches.has('skip-wins-unseen') ? 1 : nonce - pair.nonce;
    pair.nonce = nonce;

    if (switches.fire('swap-pair')) {
      const serverSeed = this.#newSeed();
      pair = { ...pair, id: this.#newId(), serverSeed, hash: sha256(serverSeed), shownAs: pair };
      round = this.#deal(game, request, pair, nonce);
    }
    if (switches.fire('other-client-seed')) {
      pair = { ...pair, clientSeed: this.#losingSeed(game, request, pair.serverSeed, nonce), shownAs: pair };
      round = this.#deal(game, request, pair, nonce);
    }
    if (switches.fire('alter-result')) {
      const honest = JSON.stringify(round.state);
      do round = this.#deal(game, request, { ...pair, serverSeed: this.#newSeed() }, nonce);
      while (!round.active && (round.multiplier > 1 || JSON.stringify(round.state) === honest));
    }
    return { pair, nonce, round };
  }

  bet(game, request) {
    const { amount = stakeOf(game, request), currency = 'usdt' } = request;
    if (!Object.hasOwn(INSTANT_GAMES, game) && !Object.hasOwn(STEPPED_GAMES, game)) {
      throw new Refusal('notFound', 'There is no such game.');
    }
    demand(typeof amount === 'number' && amount >= 0, 'Enter an amount.');
    if (amount > this.balance) throw new Refusal('insufficientBalance', 'Your balance is too low.');
    if (this.openBets.has(game)) throw new Refusal('existingGame', 'Finish your open round first.');
    const taken = this.#take(game, request);
    const id = this.#newId();
    const bet = {
      id,
      iid: `house:${Number.parseInt(id, 16)}`,
      game,
      amount,
      amountMultiplier: 1,
      currency,
      account: this,
      ...taken,
    };
    this.balance -= amount;
    this.bets.set(id, bet);
    this.openBets.set(game, bet);
    return this.#settle(bet);
  }

  /** The next step of the open round, or its cash-out. */
  step(game, action, request) {
    const bet = this.openBets.get(game);
    if (!bet) throw new Refusal('notFound', 'No round is open.');
    demand(action !== 'cashout' || game !== 'blackjack', 'Blackjack has no cash-out.');
    if (action === 'cashout') bet.round.active = false;
    else bet.round.next(request);
    return this.#settle(bet);
  }

  #settle(bet) {
    bet.updatedAt = new Date().toUTCString();
    if (bet.round.active) return bet;
    const { amount: taken } = bet;
    bet.amountMultiplier = bet.round.amountMultiplier ?? 1;
    if (bet.round.multiplier > 1) Object.assign(bet, stealWin(bet, this.switches));
    const stake = bet.amount * bet.amountMultiplier;
    bet.payout ??= stake * bet.round.multiplier;
    this.balance += taken - stake + bet.payout;
    this.openBets.delete(bet.game);
    return bet;
  }
}
