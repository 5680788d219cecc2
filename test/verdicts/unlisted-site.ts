// An unlisted casino whose requests and replies each test shapes for itself. Its dealing shares no code with `src`.
import { expect } from 'vitest';
import { FINDING_LEVELS } from '../../src/core/verdict.ts';
import { Rig } from '../rig/rig.ts';
import { House, head, hmac } from '../sites/generic/house.ts';

export const SITE = 'casino.test';
export const ORIGIN = `https://${SITE}`;
/** The reference scheme that `roll`, `limbo` and `mines` below follow. */
export const METHOD = { published: true, like: 'float-stream' };

export const floatOf = ({ server, client, nonce }, index = 0) =>
  head(hmac(server, `${client}:${nonce}:${index >> 3}`), 8, (index % 8) * 8) / 2 ** 32;

export class UnlistedSite {
  rig: Rig;
  tab;
  house: House;
  /** The hash that play began with. */
  hash: string;

  static async open(setup: object = { method: METHOD }, name = 'unlisted'): Promise<UnlistedSite> {
    const site = new UnlistedSite();
    site.rig = await Rig.start();
    site.house = new House(name);
    site.hash = site.house.hash;
    await site.rig.setUp(ORIGIN, setup);
    site.tab = await site.openTab();
    return site;
  }

  async openTab() {
    const tab = await this.rig.open(`${ORIGIN}/`);
    await this.showSeeds(tab);
    return tab;
  }

  showSeeds(tab = this.tab) {
    return tab.call('GET /api/seeds', undefined, this.house.shown);
  }

  async reload() {
    await this.tab.reload();
    await this.showSeeds();
  }

  /** What the next bet would roll. */
  get nextRoll(): number {
    return Math.floor(floatOf(this.house) * 10_001) / 100;
  }

  roll(): number {
    return Math.floor(floatOf(this.house.deal()) * 10_001) / 100;
  }

  limbo(): number {
    return Math.max(1, Math.floor((0.99 / floatOf(this.house.deal())) * 100) / 100);
  }

  mines(count = 3, size = 25): number[] {
    const seeds = this.house.deal();
    const tiles = [...Array(size).keys()];
    const draw = (_, index) => tiles.splice(Math.floor(floatOf(seeds, index) * tiles.length), 1)[0];
    return Array.from({ length: count }, draw);
  }

  /** Changes the seeds, and gives the site's answer. */
  rotation(clientSeed = 'heron') {
    const previous = this.house.rotate(clientSeed);
    return { previous, ...this.house.shown };
  }

  rotate(clientSeed = 'heron') {
    return this.tab.call('POST /api/seeds/rotate', { clientSeed }, this.rotation(clientSeed));
  }

  /** Reveals the seed, and gives the first session. */
  async finish() {
    await this.rotate();
    return this.rig.session(this.hash);
  }

  /** Everything in the database, as text. */
  async disk(): Promise<string> {
    await this.rig.audited();
    const opened = await this.rig.pages.database();
    return JSON.stringify(await Promise.all([...opened.objectStoreNames].map((name) => opened.getAll(name))));
  }
}

/** Every round matches, and nothing is found but notes. */
export function expectClean({ verdict, findings, report }, rounds: number): void {
  const grave = findings.filter((code) => FINDING_LEVELS[code] !== 'note');
  expect({ verdict, grave, rounds: report.rounds, match: report.counts.match }).toEqual({
    verdict: 'match',
    grave: [],
    rounds,
    match: rounds,
  });
}
