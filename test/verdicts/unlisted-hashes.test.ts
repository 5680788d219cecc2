// Hashes that an unlisted site shows in other places, and in other forms, than whole in its Fairness window.
import { describe, expect, test } from 'vitest';
import { OTHER_HASH, OTHER_SEED } from '../sites/generic/visit.ts';
import { expectClean, ORIGIN, UnlistedSite } from './unlisted-site.ts';

const bet = (site: UnlistedSite) => site.tab.call('POST /api/dice/bet', { amount: 1 }, { roll: site.roll() });

/** Plays, and rotates with an answer that keeps the seed back. */
async function playAndRotate() {
  const site = await UnlistedSite.open();
  for (let count = 0; count < 3; count++) await bet(site);
  const { previous, ...shown } = site.rotation();
  await site.tab.call('POST /api/seeds/rotate', { clientSeed: 'heron' }, shown);
  return { site, seed: previous.serverSeed };
}

describe('a page of its own that gives the seed of a hash', () => {
  describe.each<[string, (hash: string, seed: string) => [string, unknown, unknown]]>([
    ['in the path', (hash, serverSeed) => [`GET /user/unhash/${hash}`, undefined, { data: { serverSeed } }]],
    ['in a query', (hash, seed) => [`GET /api/seeds?hash=${hash}`, undefined, { seed }]],
    ['called a seed', (serverSeed, unhashed) => ['POST /api/unhash', { serverSeed }, { unhashed }]],
    ['in a list', (hash, serverSeed) => ['GET /fair/seeds/revealed', undefined, [{ hash, serverSeed }]]],
  ])('%s', (_, call) => {
    test.each([
      ['match', false],
      ['mismatch', true],
    ])('is a %s', async (verdict, isSwapped) => {
      const { site, seed } = await playAndRotate();
      await site.tab.goto(`${ORIGIN}/unhash`);
      await site.tab.call(...call(site.hash, isSwapped ? OTHER_SEED : seed));
      expect((await site.rig.session(site.hash)).verdict).toBe(verdict);
    });
  });

  test('takes no typed hash for a pair, and no stranger’s seed for a swapped one', async () => {
    const { site } = await playAndRotate();
    await site.tab.goto(`${ORIGIN}/unhash`);
    await site.tab.show(
      `<label>Server seed (hashed) <input value="${OTHER_HASH}"></label><button>Unhash</button>`,
    );
    await site.tab.call(`GET /api/unhash/${OTHER_HASH}`, undefined, { serverSeed: 'a1'.repeat(32) });
    expect((await site.rig.session(site.hash)).verdict).toBe('waiting');
    expect(await site.disk()).not.toContain(OTHER_HASH);
  });
});

test('the hashes of rounds that everyone shares are not the player’s', async () => {
  const site = await UnlistedSite.open();
  await bet(site);
  await site.tab.socket.send('42["crash:requestState"]');
  await site.tab.socket.receive(`42["coinFlip:gameState",{"serverSeedHash":"${OTHER_HASH}"}]`);
  await site.tab.call('GET /api/crash/current', undefined, { serverSeedHash: 'b2'.repeat(32) });
  await bet(site);
  expectClean(await site.finish(), 2);
  expect(await site.disk()).not.toContain(OTHER_HASH);
});
