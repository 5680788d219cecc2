import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCasino } from '../../casino/casino.mjs';
import { Player } from '../../casino/player.mjs';
import { shippedBuild } from './shipped-build.mjs';
import { countSaved, storedText } from './stored.mjs';
import { until } from './until.mjs';

/** Pass as `sites` to `launch`, for a `Table` to fill. */
export const stakeHosts = () => ({ 'stake.com': undefined, 'stake.bet': undefined });

/** A player at a new practice casino under Stake's names, and the steps that every session shares. */
export class Table {
  #players = [];

  constructor(witness, secret) {
    this.witness = witness;
    this.casino = createCasino(secret);
    this.account = this.casino.account();
    for (const host of Object.keys(stakeHosts())) witness.sites[host] = this.casino;
  }

  /** Opens a tab. The first one becomes `player`. */
  async sit({ host = 'stake.com', name = this.account.name } = {}) {
    const page = await this.witness.open(`https://${host}/casino/games/mines?player=${name}`);
    const player = await new Player(page).idle();
    this.#players.push(player);
    if (!this.player || this.player.page.isClosed()) this.player = player;
    return player;
  }

  /** Turns cheats or quirks on, and lets the page know. */
  async switchOn(...names) {
    for (const name of names) this.account.switches.add(name);
    await this.player.ask('readPractice');
  }

  /** Where only the screen tells, stays on it as a person would: until the extension has saved something. */
  async stayOnScreen(step) {
    if (!this.account.switches.has('screen-only')) return step();
    const saved = () => countSaved(this.witness);
    const before = await saved();
    await step();
    await until(async () => (await saved()) > before, 'the dialog to be read');
  }

  async readFairness(player = this.player) {
    await this.stayOnScreen(() => player.openFairness());
    await player.closeDialog();
  }

  async changeSeed(clientSeed, player = this.player) {
    await this.stayOnScreen(() => player.openFairness());
    await this.stayOnScreen(() => player.changeSeed(clientSeed));
    await player.closeDialog();
  }

  /** Sets a client seed of the player's own, and gives the hash of the session that this begins. */
  async begin(clientSeed = 'lucky Otter') {
    if (!this.player) await this.sit();
    await this.changeSeed(clientSeed);
    return this.account.hash;
  }

  /** Changes the seed and opens the details of the last bet, which show the old one. */
  async reveal(betId = [...this.account.bets.keys()].at(-1)) {
    await this.changeSeed('afterwards');
    await this.player.openBet(betId);
  }

  /** Has the casino answer the next bet with `body`, and gives the length that the page read. */
  betAnsweredWith(body) {
    const { witness, casino, player } = this;
    witness.sites['stake.com'] = (request, response) => {
      witness.sites['stake.com'] = casino;
      request.resume();
      response.writeHead(200, { 'content-type': 'application/json' }).end(body);
    };
    return player.page.evaluate(async () => {
      const request = { method: 'POST', body: '{"amount":1,"target":50,"condition":"above"}' };
      return (await (await fetch('/_api/casino/dice/roll', request)).text()).length;
    });
  }

  storedText() {
    return storedText(this.witness);
  }

  /** Saves a session's evidence from its page, and gives the text. */
  async evidence(hash) {
    const page = await this.witness.openPage(`log.html#/session/${hash}`);
    const button = await page.waitForSelector('[data-action="export-json"]');
    const file = await this.witness.download(() => button.evaluate((element) => element.click()));
    await page.close();
    return readFileSync(file, 'utf8');
  }

  async verify(input) {
    const command = [join(await shippedBuild(), 'cli.js'), 'verify', '-', '--json'];
    return spawnSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  }

  /** What the command makes of a session's evidence. */
  async recheck(hash) {
    const { status, stdout, stderr } = await this.verify(await this.evidence(hash));
    if (status === 2) throw new Error(stderr);
    return { status, ...JSON.parse(stdout) };
  }

  async leave() {
    for (const { page } of this.#players)
      if (!page.isClosed() && page.browser().connected) await page.close();
  }
}
