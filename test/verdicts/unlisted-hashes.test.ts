// Hashes that an unlisted site shows in other places, and in other forms, than whole in its Fairness window.
import { describe, expect, test } from 'vitest';
import { Rig } from '../rig/rig.ts';
import { House } from '../sites/generic/house.ts';
import { OTHER_HASH, OTHER_SEED } from '../sites/generic/visit.ts';
import { expectClean, METHOD, ORIGIN, UnlistedSite } from './unlisted-site.ts';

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
    [
      'in a history',
      (hash, serverSeed) => ['GET /seed/history', undefined, [{ hash, serverSeed, revealed: true }]],
    ],
    [
      'in a bet’s details',
      (serverSeedHash, serverSeed) => [
        'GET /api/bets/7',
        undefined,
        { serverSeedHash, serverSeed, revealed: true },
      ],
    ],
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

describe('a hash that the page shortens', () => {
  /** A visit at which no reply tells of the seeds. */
  async function open(setup = {}) {
    const site = Object.assign(new UnlistedSite(), { rig: await Rig.start(), house: new House('short') });
    site.hash = site.house.hash;
    await site.rig.setUp(ORIGIN, { method: METHOD, ...setup });
    site.tab = await site.rig.open(`${ORIGIN}/`);
    return site;
  }
  const show = ({ tab, house }: UnlistedSite, hash: string) =>
    tab.show(
      `<div><p><b>Server seed hash</b> ${hash}</p><p><b>Client seed</b> <code>${house.client}</code></p></div>`,
    );
  const short = (hash: string) => `<code id="hash">${hash.slice(0, 8)}...${hash.slice(-6)}</code>`;

  async function play(site: UnlistedSite, isSwapped = false) {
    for (let count = 0; count < 3; count++) await bet(site);
    const reply = site.rotation();
    if (isSwapped) reply.previous.serverSeed = OTHER_SEED;
    await site.tab.call('POST /api/seeds/rotate', { clientSeed: 'heron' }, reply);
    return (await site.rig.sessions()).filter(({ report }) => report.rounds > 0);
  }

  test.each([
    ['its labels', {}],
    ['pointing', { pointed: { hash: '#hash' } }],
  ])('is made whole from the reply about the account, when found by %s', async (_, setup) => {
    const site = await open(setup);
    await site.tab.call('GET /api/auth/me', undefined, { serverSeedHash: site.hash, token: OTHER_HASH });
    await show(site, short(site.hash));
    const [session] = await play(site);
    expect([session.hash, session.verdict]).toEqual([site.hash, 'match']);
    expect(await site.disk()).not.toContain(OTHER_HASH);
  });

  test('is made whole from the page’s source', async () => {
    const site = await open();
    await show(site, `${short(site.hash)}<button data-copy="${site.hash}">Copy</button>`);
    expect((await play(site))[0]).toMatchObject({ hash: site.hash, verdict: 'match' });
  });

  test('is made whole by the player, who cannot paste another', async () => {
    const site = await open();
    await show(site, short(site.hash));
    expect(await site.rig.pages.pasteHash(site.tab.id, OTHER_HASH)).toBe(false);
    expect(await site.rig.pages.pasteHash(site.tab.id, ` ${site.hash}\n`)).toBe(true);
    await site.rig.advance(500);
    expect((await play(site))[0]).toMatchObject({ hash: site.hash, verdict: 'match' });
  });

  test('commits to nothing if two hashes that were sent begin so', async () => {
    const site = await open();
    const twin = site.hash.slice(0, 8) + OTHER_HASH.slice(8, -6) + site.hash.slice(-6);
    await site.tab.call('GET /api/auth/me', undefined, { one: site.hash, two: twin });
    await show(site, short(site.hash));
    expect((await play(site)).map(({ verdict }) => verdict)).not.toContain('match');
  });

  test.each([
    [32, false, 'match'],
    [40, true, 'mismatch'],
  ])('stands for the whole with %i digits: swapped %s, %s', async (digits, isSwapped, verdict) => {
    const site = await open({ cutsHashes: true });
    await show(site, `<code>${site.hash.slice(0, digits)}…</code>`);
    const sessions = await play(site, isSwapped);
    expect(sessions.map((session) => session.verdict)).toEqual([verdict]);
    expect((await site.rig.recheck(sessions[0].hash)).result.report.verdict).toBe(verdict);
  });

  test('is never a match with 31', async () => {
    const site = await open({ cutsHashes: true });
    await show(site, `<code>${site.hash.slice(0, 31)}…</code>`);
    expect((await play(site)).map(({ verdict }) => verdict)).not.toContain('match');
  });
});

test('a hash that first comes in the answer to a bet did not commit to it, however quick the answer', async () => {
  const site = await UnlistedSite.open();
  site.house.rotate();
  const { hash } = site.house;
  await site.tab.reload();
  await site.tab.call('POST /mines/start', { bet: 1, mines: 3 }, { serverSeedHash: hash });
  expect((await site.rig.session(hash)).findings).toContain('no-prior-commitment');
});
