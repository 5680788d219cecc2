import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, launch } from '../harness/index.mjs';
import { bcgame } from './bcgame-mock.ts';
import { cryptogames } from './cryptogames-mock.ts';
import { ROUNDS, repeat } from './house.ts';
import { duel, housebets, liqd, primedice, shuffle } from './mocks.ts';

const CONFIRMED = { verdict: 'mismatch', findings: ['outcome-mismatch'] };
const UNCONFIRMED = { verdict: 'warning', findings: ['method-disagrees'] };

/** Each site's host, its mock, and what one altered round gives there. */
const SITES = [
  ['crypto.games', cryptogames, UNCONFIRMED],
  ['shuffle.com', shuffle, CONFIRMED],
  ['duel.com', duel, CONFIRMED],
  ['liqd.com', liqd, CONFIRMED],
  ['www.housebets.com', housebets, CONFIRMED],
  ['bc.game', bcgame, CONFIRMED],
  ['primedice.com', primedice, UNCONFIRMED],
] as const;

/** One site that speaks over a binary socket and one that is read from its markup. The rest wait for a release. */
const SAMPLE = ['bc.game', 'crypto.games'];

/** Opens the dialog for a fifth of a second. */
const flash = (page, html) =>
  page.evaluate(async (dialog) => {
    document.body.insertAdjacentHTML('beforeend', dialog);
    await new Promise((resolve) => setTimeout(resolve, 200));
    document.body.lastElementChild.remove();
  }, html);

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  let page;
  beforeAll(async () => {
    witness = await launch(name, { sites: Object.fromEntries(SITES.map(([host]) => [host, ''])) });
  });
  afterEach(async () => {
    await page.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness?.close());

  async function visit(host, mock, path = mock.path ?? '/') {
    witness.sites[host] = mock.site;
    page = await witness.open(`https://${host}${path}`);
    return mock;
  }

  async function finish(mock, expected) {
    await repeat(ROUNDS, () => mock.bet(page));
    await mock.reveal(page);
    return witness.waitForSession(mock.house.firstHash, { ...expected, rounds: ROUNDS, timeout: 20_000 });
  }

  describe.each(SITES)('%s', (host, create, altered) => {
    const options = { tags: SAMPLE.includes(host) ? [] : ['release'] };

    test.each([
      ['honest play', { verdict: 'match' }],
      ['swapped seed', { verdict: 'mismatch', findings: ['seed-mismatch'] }],
      ['altered round', altered],
    ])('%s', options, async (cheat, expected) => {
      const mock = await visit(host, create(cheat));
      await mock.showPair(page);
      expect(await finish(mock, expected)).toMatchObject({ verdict: expected.verdict });
    });

    test('a hash that was only on screen is a commitment', options, async () => {
      const mock = await visit(host, create());
      await (mock.showOnScreen?.(page) ?? flash(page, mock.house.dialog));
      expect((await finish(mock, { verdict: 'match' })).findings).not.toContain('no-prior-commitment');
    });
  });

  test("Minesweeper's seeds are saved from the panel, and its boards are left to the player", async () => {
    const mock = await visit('crypto.games', cryptogames(), '/minesweeper/playmoney');
    await mock.showOnScreen(page);
    await repeat(3, async () => {
      await sleep(1000);
      await mock.betUnseen(page);
    });
    expect(await witness.waitForSession(mock.house.firstHash, { rounds: 3 })).toMatchObject({
      verdict: 'incomplete',
    });
  });
});
