import { EventEmitter } from 'node:events';
import { sha256 } from '../deal.mjs';
import { demand, Refusal } from '../refusal.mjs';
import { Switches } from '../switches.mjs';

const BETTING_MS = 4000;
const TICK_MS = 100;
const PAUSE_MS = 2000;
/** The multiplier doubles in this time. */
const DOUBLING_MS = 3500;
const PAST_ROUNDS = 12;
const STRANGERS = ['MoonMoth', 'quietFerret', 'Zanzibar77', 'oddHeron', 'PaperKite', 'lateTram'];

export const cut = (multiplier) => Math.floor(multiplier * 100 + 1e-9) / 100;

/**
 * Crash on a hash chain, whatever the wire. It emits `open`, `start`, `tick` and `end` with a round, and `bet` and
 * `settled` with a bet. It runs by the clock while somebody watches, unless `byHand` is set: a test then calls
 * `start`, `climb` and `finish`.
 */
export class CrashGame extends EventEmitter {
  byHand = false;
  /** How many other players bet in each round. */
  crowd = STRANGERS.length;
  /** The rounds that have ended, the latest last. */
  past = [];
  round;
  #secret;
  #made = 0;
  #watchers = 0;
  #timer;

  constructor(chain, secret) {
    super();
    this.setMaxListeners(0);
    this.chain = chain;
    this.#secret = `${secret}:crash`;
    this.#open(1 + Math.floor((this.#random() * chain.length) / 4));
    for (let played = 0; played < PAST_ROUNDS; played++) this.finish();
  }

  #newHash() {
    return sha256(`${this.#secret}:${this.#made++}`);
  }

  #random() {
    return Number.parseInt(this.#newHash().slice(0, 8), 16) / 2 ** 32;
  }

  #newId() {
    return this.#newHash().replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
  }

  #open(number) {
    const hash = this.chain.hashOf(number);
    const result = this.chain.resultOf(hash);
    this.round = { id: this.#newId(), number, hash, result, phase: 'betting', at: 1, bets: [] };
    this.round.startTime = Date.now();
    this.emit('open', this.round);
    for (let seat = 0; seat < this.crowd; seat++) {
      const name = STRANGERS[seat] ?? `${STRANGERS[seat % STRANGERS.length]}${seat}`;
      const stranger = { id: `stranger-${seat}`, name, balance: 1e9, switches: new Switches() };
      this.bet(stranger, {
        amount: 1 + cut(this.#random() * 90),
        target: cut(1.1 / (1 - this.#random() * 0.9)),
      });
    }
  }

  /** The account's bet in this round. */
  betOf(account) {
    return this.round.bets.find((bet) => bet.account === account);
  }

  bet(account, { amount, currency = 'usdt', target }) {
    const { round } = this;
    demand(round.phase === 'betting', 'Wait for the next round.');
    demand(typeof amount === 'number' && amount >= 0, 'Enter an amount.');
    demand(typeof target === 'number' && target >= 1.01, 'Enter a cash-out of 1.01 or more.');
    if (amount > account.balance) throw new Refusal('insufficientBalance', 'Your balance is too low.');
    if (this.betOf(account)) throw new Refusal('existingGame', 'You have a bet in this round.');
    const bet = { id: this.#newId(), account, round, amount, currency, target, state: 'open', payout: 0 };
    account.balance -= amount;
    round.bets.push(bet);
    this.emit('bet', bet);
    return bet;
  }

  cashOut(account) {
    const bet = this.betOf(account);
    if (this.round.phase !== 'running' || bet?.state !== 'open')
      throw new Refusal('notFound', 'There is nothing to cash out.');
    this.#pay(bet, 'manual', cut(this.round.at));
    return bet;
  }

  #pay(bet, state, multiplier) {
    const payout =
      state === 'manual' && bet.account.switches.fire('drop-cashout') ? 0 : bet.amount * multiplier;
    Object.assign(bet, { state, multiplier, payout });
    bet.account.balance += payout;
    this.emit('settled', bet);
  }

  /** Each cheat waits for a bet that would win. */
  #cheat(bet) {
    const { round } = this;
    const { switches } = bet.account;
    if (cut(round.result) < Math.min(bet.target, 2)) return;
    if (switches.fire('crash-early')) round.result = cut(1 + (Math.min(bet.target, round.result) - 1) / 2);
    else if (switches.fire('break-chain')) {
      do round.hash = this.#newHash();
      while (this.chain.resultOf(round.hash) >= Math.min(bet.target, 2));
      round.result = this.chain.resultOf(round.hash);
    }
  }

  start() {
    const { round } = this;
    if (round.phase !== 'betting') return;
    for (const bet of round.bets) this.#cheat(bet);
    Object.assign(round, { phase: 'running', startTime: Date.now() });
    this.emit('start', round);
  }

  /** Lets the multiplier rise to `to`, or until the round crashes. */
  climb(to) {
    this.start();
    const { round } = this;
    if (round.phase !== 'running') return;
    round.at = Math.min(to, round.result);
    for (const bet of round.bets) {
      if (bet.state !== 'open' || bet.isDropped || bet.target > cut(round.at)) continue;
      if (bet.account.switches.fire('drop-cashout')) bet.isDropped = true;
      else this.#pay(bet, 'auto', bet.target);
    }
    if (to <= round.result) return void this.emit('tick', round);
    round.phase = 'ended';
    this.past.push(round);
    this.emit('end', round);
    for (const bet of round.bets.filter(({ state }) => state === 'open')) {
      bet.state = 'lost';
      this.emit('settled', bet);
    }
  }

  /** Plays this round to its end, opens the next, and gives the one that ended. */
  finish() {
    const { round } = this;
    this.climb(Number.POSITIVE_INFINITY);
    this.#open(round.number + 1);
    return round;
  }

  /** Adds listeners by event, and keeps the clock running, until the function that it gives is called. */
  listen(listeners) {
    for (const entry of Object.entries(listeners)) this.on(...entry);
    if (this.#watchers++ === 0) this.#wait();
    return () => {
      for (const entry of Object.entries(listeners)) this.off(...entry);
      if (--this.#watchers === 0) clearTimeout(this.#timer);
    };
  }

  #wait() {
    const { phase, startTime } = this.round;
    const step = () => {
      if (this.byHand) return;
      if (phase === 'betting') this.start();
      else if (phase === 'running') this.climb(2 ** ((Date.now() - startTime) / DOUBLING_MS));
      else this.finish();
      this.#wait();
    };
    this.#timer = setTimeout(step, { betting: BETTING_MS, running: TICK_MS, ended: PAUSE_MS }[phase]).unref();
  }
}
