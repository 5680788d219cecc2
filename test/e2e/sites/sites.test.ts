// The verdicts are tested on the rig. Here each site's traffic and markup pass through a real browser.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { SITES } from '../../houses/sites.ts';
import { minesweeper, ROUNDS, STORIES } from '../../houses/stories.ts';
import { BROWSERS, launch } from '../harness/index.mjs';
import { BrowserStage } from './browser-stage.ts';

/** Stake has the practice casino's own page. */
const { stake: _, ...OTHERS } = SITES;

/** One site that speaks over a binary socket and one that is read from its markup. The rest wait for a release. */
const SAMPLE = ['bcgame', 'cryptogames'];

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  let stage;
  beforeAll(async () => {
    witness = await launch(name, {
      sites: Object.fromEntries(Object.values(OTHERS).map(({ host }) => [host, ''])),
    });
  });
  afterEach(async () => {
    await stage.page.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness?.close());

  describe.each(Object.keys(OTHERS))('%s', (id) => {
    test.each(Object.keys(STORIES))('%s', { tags: SAMPLE.includes(id) ? [] : ['release'] }, async (story) => {
      const { player, hash, without = [], ...expected } = STORIES[story](SITES[id]);
      stage = new BrowserStage(witness, player);
      await stage.perform();
      const row = await witness.waitForSession(hash, { ...expected, rounds: ROUNDS, timeout: 20_000 });
      expect(row.verdict).toBe(expected.verdict);
      expect(row.findings.filter((code) => without.includes(code))).toEqual([]);
    });
  });

  test("Minesweeper's seeds are saved from the panel, and its boards are left to the player", async () => {
    const { player, hash } = minesweeper();
    stage = new BrowserStage(witness, player);
    await stage.perform();
    expect(await witness.waitForSession(hash, { rounds: 3 })).toMatchObject({ verdict: 'incomplete' });
  });
});
