import { BETS, playRound } from './page/rounds.js';

export { BETS };

/** Plays the practice casino in a puppeteer page. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the page has nothing on its way. */
  async idle() {
    await this.page.waitForFunction(() => document.body.dataset.busy === '0', { polling: 20 });
    return this;
  }

  async click(selector) {
    await this.page.$eval(selector, (element) => element.click());
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  async cheat(name) {
    await this.page.select('#cheat', name);
    await this.idle();
  }

  async openFairness() {
    await this.page.bringToFront();
    await this.click('#open-fairness');
  }

  closeDialog() {
    return this.click('[data-testid="game-modal-close"]');
  }

  /** Changes the seed pair in the open Fairness dialog. */
  async changeSeed(clientSeed) {
    const type = (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event('input', { bubbles: true }));
    };
    await this.page.$eval('[data-testid="new-client-seed-input"]', type, clientSeed);
    await this.click('dialog button[type="submit"]');
  }

  async openBet(id) {
    await this.page.bringToFront();
    await this.page.evaluate((betId) => casino.showBet(betId), id);
  }

  /** Plays a round on the board by clicks, and cashes out if it survives. */
  async playMines(tiles) {
    const isOpen = () => this.page.$('[data-testid="cashout-button"]:not([hidden])');
    await this.click('#tab-mines');
    if (!(await isOpen())) await this.click('#mines [data-testid="bet-button"]');
    for (const tile of tiles) if (await isOpen()) await this.click(`[data-game-tile-index="${tile}"]`);
    if (await isOpen()) await this.click('[data-testid="cashout-button"]');
  }

  /** `times` is 1 or 10, as on the buttons. */
  async rollDice(times = 1) {
    await this.click('#tab-dice');
    await this.click(`#dice button[value="${times}"]`);
  }

  /** `times` is 1 or 10, as on the buttons. */
  async dropBalls(times = 1) {
    await this.click('#tab-plinko');
    await this.click(`#plinko button[value="${times}"]`);
  }

  /** Bets on the crash round that is taking bets. */
  async betOnCrash(target = 1.5) {
    await this.click('#tab-crash');
    await this.page.waitForSelector(
      '#crash[data-status="starting"] [data-testid="bet-button"]:not([hidden])',
    );
    await this.page.$eval(
      '#crash [name="target"]',
      (input, value) => Object.assign(input, { value }),
      target,
    );
    await this.click('#crash [data-testid="bet-button"]');
  }

  /** Waits until the page has been told of this crash round, and of all before it. */
  async seeRound({ id }) {
    await this.page.waitForSelector(`#crash[data-round="${id}"]`);
    await this.idle();
  }

  async openCrashHistory() {
    await this.click('#crash-history');
    await this.closeDialog();
  }

  /** Plays a round of a game that has no screen, by its button. */
  async playMore(game) {
    await this.click('#tab-more');
    await this.click(`#more [value="${game}"]`);
  }

  /** One request of a game, through the page's own client. A failure comes back as `{ error }`. */
  call(path, request = {}) {
    const play = (...request) => casino.play(...request).catch(({ message }) => ({ error: message }));
    return this.page.evaluate(play, path, request);
  }

  /** One whole round of `game`. */
  bet(game, changes) {
    return playRound((...request) => this.call(...request), game, changes);
  }

  /** `count` rounds of a one-step game as fast as they go, `together` at a time. Gives the last one's id. */
  betMany(game, count, { together = 1, ...changes } = {}) {
    const [path, request] = BETS[game];
    const run = async (path, request, count, together) => {
      let last;
      const lane = async () => {
        while (count-- > 0) last = await casino.play(path, request);
      };
      await Promise.all(Array.from({ length: together }, lane));
      return last.id;
    };
    return this.page.evaluate(run, path, { amount: 1, ...request, ...changes }, count, together);
  }

  /** A query of the page's client (`readPair`, `rotatePair`, `lookUpBet`, `unhash`) with nothing drawn. */
  ask(name, argument) {
    return this.page.evaluate((name, argument) => casino[name](argument), name, argument);
  }
}
