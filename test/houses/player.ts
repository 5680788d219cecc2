import { CHOICES, TERMS } from './games.ts';
import { House } from './house.ts';

const AMOUNTS = [1, 2.5, 20];

export const termsOf = (site, game) => site.games[game].terms ?? TERMS[game];

/** A round to play. Each `variant` gives other terms, another stake and other choices. */
export function planRound(site, game, variant = 0) {
  const one = (list, index = variant) => list[index % list.length];
  const terms = one(termsOf(site, game));
  const stake = { amount: one(AMOUNTS, variant >> 1), currency: one(site.currencies, variant >> 2) };
  if (!CHOICES[game]) return { game, terms, ...stake };
  const steps = terms.mines === 24 ? 1 : 1 + (variant % 3);
  const choices = Array.from({ length: steps }, (_, step) => one(CHOICES[game], (variant >> 1) + step * 7));
  return { game, terms, ...stake, choices, auto: game === 'mines' && variant % 4 === 3 && site.autoMines };
}

/**
 * Plays at a house and writes down, in `script`, what the browser would see. Nothing here waits, so a test can
 * look at the books and alter the script before it is performed.
 */
export class Player {
  script = [];
  /** The tab in use. `phone` is another device, of which the browser sees nothing. */
  tab = 'first';
  /** Answers in place of the honest house while it is set: `(house, move) => answer`. */
  cheat;
  #tabs = new Map();
  #rotations = 0;
  #secret;

  constructor(site, secret, account = 1) {
    this.site = site;
    this.#secret = secret;
    this.house = new (site.House ?? House)(site, secret, account);
    this.url = `https://${site.host}${site.page ?? '/'}`;
    this.games = Object.keys(site.games);
  }

  /** The same person under a second account, in a tab of its own. Both write one script. */
  secondAccount(): Player {
    return Object.assign(new Player(this.site, this.#secret, 2), {
      script: this.script,
      tab: 'other account',
    });
  }

  /** What the page in use remembers: the rounds that it takes to be open, and how many replies it has had. */
  get page() {
    if (!this.#tabs.has(this.tab)) this.#tabs.set(this.tab, { open: new Map(), replies: 0 });
    return this.#tabs.get(this.tab);
  }

  /** Where each bet has its own client seed, the page makes a new one after each reply. */
  get nextClientSeed(): string {
    return `${this.tab}ClientSeed${this.page.replies}`;
  }

  /** Adds an event for the tab in use, or for the browser. */
  note(event): void {
    if (this.tab !== 'phone' || event.event === 'wait' || event.event === 'pause')
      this.script.push({ tab: this.tab, ...event });
  }

  /**
   * Makes a move. The `fate` of its answer is to be `answered`, or to be cut off by a broken `connection`, a
   * `gateway`'s error, a `reload` or `silence`. The house may have `taken` the move all the same, or `refused` it.
   */
  send(asked, { fate = 'answered', taken = true, refused = false } = {}) {
    const { site, house, page } = this;
    const move = site.seedPerBet ? { ...asked, clientSeed: this.nextClientSeed } : asked;
    const request = site.request(move, house);
    const carryOut = () => this.cheat?.(house, move) ?? house.answer(move);
    const answer = refused ? site.refusal('Your balance is too low.') : taken ? carryOut() : {};
    if (fate === 'answered') {
      page.replies++;
      if (move.do !== 'look-up') this.#remember(move, answer.bet);
    }
    const { reply, status, bet } = answer;
    this.note({
      event: 'exchange',
      move,
      request,
      reply,
      status,
      bet,
      pair: house.pair(move.game),
      fate,
      nextClientSeed: this.nextClientSeed,
    });
    if (fate === 'reload') this.#loaded();
    return bet;
  }

  #remember({ do: what, game, choices = [] }, bet): void {
    const { open } = this.page;
    const known = what === 'pick' ? open.get(game) : undefined;
    if (bet?.open) open.set(game, { bet, earlier: (known?.earlier ?? 0) + choices.length });
    else if (bet || what === 'resume') open.delete(game);
  }

  #loaded(): void {
    this.page.open.clear();
    if (this.site.seedPerBet) this.read();
  }

  reload(): void {
    this.note({ event: 'reload' });
    this.#loaded();
  }

  /** Does something in another tab, or on the `phone`. */
  from(tab, act) {
    const before = this.tab;
    this.tab = tab;
    const result = act();
    this.tab = before;
    return result;
  }

  read(game = this.games[0], how?): void {
    this.send({ do: 'read', game }, how);
  }

  rotate(game = this.games[0], how?, clientSeed = `mySeedNumber${++this.#rotations}`): void {
    if (!this.site.seedPerBet) this.send({ do: 'rotate', game, clientSeed }, how);
  }

  lookUp(bet, how?): void {
    if (!this.site.hasNoLookUp) this.send({ do: 'look-up', game: bet.game, bet }, how);
  }

  resume(game, how?) {
    return this.send({ do: 'resume', game }, how);
  }

  bet({ game, terms, amount, currency, choices, auto }, how?) {
    const all = auto === 'with the bet' ? { ...terms, picks: choices } : terms;
    return this.send({ do: 'bet', game, terms: all, amount, currency }, how);
  }

  /** A pick or, with no choices, a cash-out. The page offers neither unless it takes a round to be open. */
  step(game, choices?, how?) {
    const known = this.page.open.get(game);
    if (!known) return undefined;
    const { id: betId, currency } = known.bet;
    const move = {
      do: choices ? 'pick' : 'cash-out',
      game,
      choices,
      betId,
      currency,
      earlier: known.earlier,
    };
    return this.send(move, how);
  }

  /** Plays a planned round to its end, and gives its entry in the books. */
  play(plan) {
    const { game, choices = [], auto } = plan;
    const bet = this.bet(plan);
    for (const picks of auto ? [choices] : choices.map((choice) => [choice])) this.step(game, picks);
    this.step(game);
    return bet;
  }

  /** A bet in a game that is not checked. Where no such traffic is known, it only takes a nonce unseen. */
  playUnchecked() {
    const { site, games } = this;
    const plan = { ...planRound(site, games[0]), amount: 0.75 };
    if (site.uncheckedGame) return this.bet({ ...plan, game: site.uncheckedGame, terms: {} });
    return this.from('phone', () => this.play(plan));
  }

  /** Pastes a seed into the log. */
  paste({ serverSeed }): void {
    this.script.push({ event: 'paste', seeds: [serverSeed] });
  }

  /** As the extension advises: see the next hash, then set a client seed. Gives the hash to be played under. */
  sitDown(game = this.games[0]): string {
    this.read(game);
    this.rotate(game);
    return this.house.pair(game).hash;
  }

  /** Changes the seeds, and does what the site needs to show those of every pair played. */
  reveal(looksUp = this.site.revealsByLookUp): void {
    const { house, site } = this;
    const scopes = site.pairPerGame ? new Set(house.bets.map(({ game }) => game)) : [this.games[0]];
    for (const game of site.seedPerBet ? [] : scopes) this.sitDown(game);
    const lastBets = new Map(house.bets.map((bet) => [bet.pair, bet]));
    if (looksUp) for (const bet of lastBets.values()) this.lookUp(bet);
  }

  /** The fairness dialog, under the labels that Duel and LIQD are known to use. */
  showPair(game = this.games[0]): void {
    const { site, house } = this;
    if (site.fill) {
      this.note({ event: 'fill', values: site.fill(house.tell({ do: 'read' }), this.nextClientSeed) });
      return;
    }
    const { clientSeed, hash, bets, counter = bets } = house.pair(game);
    const rows = Object.entries({
      'Active Client Seed': clientSeed,
      'Active Server Seed (Hashed)': hash,
      'Total bets made with pair': counter,
    }).map(([label, value]) => `<label><span>${label}</span><input readonly value="${value}"></label>`);
    this.note({ event: 'flash', html: `<div role="dialog">${rows.join('')}</div>` });
  }
}
