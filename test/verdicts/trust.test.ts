// What a site's own record has shown is applied by itself, and later sessions are held to it.
import { describe, expect, test } from 'vitest';
import { withDropped, withPublished } from '../../src/core/method-search/choice.ts';
import { warningsIn } from '../../src/core/verdict.ts';
import { auditBatches } from '../../src/formats/session-file.ts';
import { earnedScheme, recordedSession } from '../../src/formats/site-trust.ts';
import { RULES_VERSION } from '../../src/sites/rules.ts';
import { answerOf, earlyWarningOf } from '../../src/ui/sessions/answer.ts';
import { command } from '../cli/command.ts';
import { range } from '../houses/deal.ts';
import { Rig } from '../rig/rig.ts';
import { digest, head, hmac } from '../sites/generic/house.ts';
import { floatOf, ORIGIN, SITE, UnlistedSite } from './unlisted-site.ts';

const honest = (seeds) => Math.floor(floatOf(seeds) * 10_001) / 100;
const rigged = (seeds) => honest({ ...seeds, server: digest('another seed') });
/** Another method that the search knows. */
const otherMethod = ({ server, client, nonce }) =>
  Math.floor((head(hmac(server, `${client}:${nonce}`)) / 2 ** 32) * 10_000) / 100;

class Casino {
  #bets = 0;
  constructor(readonly site: UnlistedSite) {}

  static async open(name = 'trust') {
    const site = await UnlistedSite.open({}, name);
    const { house } = site;
    const shown = () => ({ serverSeedHash: house.hash, nextServerSeedHash: house.nextHash });
    Object.defineProperty(house, 'shown', {
      get: () => ({ ...shown(), clientSeed: house.client, nonce: house.nonce }),
    });
    await site.showSeeds();
    return new Casino(site);
  }

  get rig() {
    return this.site.rig;
  }

  /** Plays one session to its reveal, and gives its hash. */
  async play(
    count,
    deal = honest,
    {
      path = '/api/dice',
      reply = (roll, _) => ({ roll }),
      hasNonce = true,
      request = { amount: 7.654321 },
    } = {},
  ) {
    const { house, tab } = this.site;
    const { hash } = house;
    for (const _ of range(count)) {
      const seeds = house.deal();
      const stated = hasNonce ? { nonce: seeds.nonce } : {};
      const body = { id: `bet-id-${++this.#bets}`, ...stated, ...reply(deal(seeds), seeds) };
      await tab.call(`POST ${path}`, request, body);
    }
    await this.site.rotate();
    await this.rig.advance(1000);
    return hash;
  }

  async judged(hash) {
    const { verdict, report } = await this.rig.session(hash);
    return [verdict, report.counts.match, ...warningsIn(report.findings)];
  }

  async choose(hash, change) {
    const { report } = await this.rig.session(hash);
    await this.rig.ask('choose-method', { site: SITE, method: change(report.method) });
  }

  async toolbar() {
    await this.rig.advance(500);
    return [...this.rig.browser.tabs][0].toolbar.title;
  }
}

const FAILED = ['warning', 0, 'method-disagrees'];

describe('an unlisted site', () => {
  test.each([true, false])(
    'has its method applied, and ten rigged rolls held to it (nonces: %s)',
    async (hasNonce) => {
      const casino = await Casino.open();
      const first = await casino.play(6, honest, { hasNonce });
      expect(await casino.judged(first)).toEqual(['match', 6]);
      const second = await casino.play(10, rigged, { hasNonce });
      expect(await casino.judged(second)).toEqual(FAILED);
      expect(await casino.toolbar()).toBe('toolbarWarning');
      await casino.play(1, honest, { hasNonce });
      expect(await casino.toolbar()).toBe('toolbarWarning');

      // Without nonces, bets on another device could still explain it.
      await casino.choose(first, (method) => withPublished(method, ['dice'], true));
      expect(await casino.judged(second)).toEqual(hasNonce ? ['mismatch', 0] : FAILED);
      expect(await casino.judged(first)).toEqual(['match', 6]);
    },
  );

  test.each([
    ['another method', otherMethod, {}, FAILED],
    [
      'another method under another name',
      otherMethod,
      { path: '/api/wheel-of-luck/bet', reply: (result) => ({ result }) },
    ],
    [
      'another name, with the true roll in another field',
      rigged,
      { path: '/api/bet', reply: (result, seeds) => ({ result, outcome: honest(seeds) }) },
    ],
    ['another field', otherMethod, { reply: (lucky) => ({ lucky }) }],
    ['no field', rigged, { reply: () => ({ win: false }) }],
  ])('does not get back to green with %s', async (_, deal, shape, expected = ['incomplete', 0]) => {
    const casino = await Casino.open();
    const first = await casino.play(6);
    const second = await casino.play(12, deal, shape);
    expect(await casino.judged(second)).toEqual(expected);
    expect(await casino.judged(first)).toEqual(['match', 6]);
  });

  test('gets the same verdicts if all is checked at the end, and after a rebuild', async () => {
    const casino = await Casino.open();
    const hashes = [await casino.play(2), await casino.play(4), await casino.play(12, otherMethod)];
    const judged = (rig) => Promise.all(hashes.map(async (hash) => (await rig.session(hash)).report));
    const grown = await judged(casino.rig);
    expect(grown.map(({ verdict }) => verdict)).toEqual(['match', 'match', 'warning']);
    await casino.rig.ask('rebuild', {});
    expect(await judged(casino.rig)).toEqual(grown);

    const batches = await Promise.all(hashes.map((hash) => casino.rig.observations(hash)));
    const files = batches.map((items) => [
      {
        recorder: 'tab',
        origin: ORIGIN,
        site: SITE,
        adapterVersion: 2,
        placed: 'here',
        items: items.filter(({ kind }) => kind !== 'scheme'),
      },
    ]);
    const sessions = await Promise.all(
      files.map(async (file, index) =>
        recordedSession(SITE, await auditBatches({ site: SITE, hash: hashes[index] }, file), () => file),
      ),
    );
    const { method, proofs } = batches[0].find(({ kind }) => kind === 'scheme');
    expect(await earnedScheme(SITE, sessions)).toEqual({ method, proofs });
  });

  test('has a method that its first rounds could not tell from the right one replaced', async () => {
    const casino = await Casino.open();
    const boards = [];
    const mines = async (count) => {
      const { house, tab } = casino.site;
      const { hash } = house;
      for (const _ of range(12)) {
        const seeds = house.deal();
        const tiles = range(25);
        for (const at of range(count)) {
          const other = at + Math.floor(floatOf(seeds, at) * (25 - at));
          [tiles[at], tiles[other]] = [tiles[other], tiles[at]];
        }
        const reply = {
          id: `board-${boards.push(0)}`,
          nonce: seeds.nonce,
          minePositions: tiles.slice(0, count),
        };
        await tab.call('POST /api/mines/bet', { amount: 1, mines: count }, reply);
      }
      await casino.site.rotate();
      await casino.rig.advance(1000);
      return hash;
    };
    const hashes = [await mines(1), await mines(8)];
    for (const hash of hashes) expect(await casino.judged(hash)).toEqual(['match', 12]);
  });

  test('has a level that it plays later added to its method', async () => {
    const casino = await Casino.open();
    const spins = (risk, segments, count) =>
      casino.play(count, (seeds) => Math.floor(floatOf(seeds) * segments), {
        path: '/api/wheel',
        request: { amount: 1, risk },
        reply: (segment) => ({ segment }),
      });
    expect(await casino.judged(await spins('low', 50, 12))).toEqual(['match', 12]);
    expect(await casino.judged(await spins('high', 30, 12))).toEqual(['match', 12]);
  });

  test('keeps its trust when the session that earned it is deleted, until the site is', async () => {
    const casino = await Casino.open();
    const { server } = casino.site.house;
    const first = await casino.play(6);
    await casino.rig.ask('delete', { what: 'session', session: (await casino.rig.session(first)).key });
    expect(await casino.site.disk()).not.toMatch(/bet-id|7\.654321/);
    expect(await casino.judged(await casino.play(12, otherMethod))).toEqual(FAILED);
    await casino.rig.ask('delete', { what: 'site', site: SITE });
    expect(await casino.site.disk()).not.toContain(server);
  });

  test('is only offered a method that the player has dropped', async () => {
    const casino = await Casino.open();
    const first = await casino.play(6);
    await casino.choose(first, (method) => withDropped(method, 'dice'));
    expect(await casino.judged(await casino.play(6))).toEqual(['incomplete', 0]);
    const { open } = await (await casino.rig.pages.database()).get('searches', SITE);
    expect(open).toMatchObject([{ recordedAs: 'dice', status: 'found' }]);
  });

  test('is never said to be uncheckable while its search is due, or a method waits', async () => {
    const casino = await Casino.open();
    const answerTo = async (hash, change = {}) =>
      answerOf({ ...(await casino.rig.session(hash)), ...change });
    const few = await casino.play(2);
    expect((await answerTo(few)).text).toContain('A few more rounds');
    expect((await answerTo(few, { awaitsTrust: SITE })).title).toBe("Looking for the casino's method");
    await casino.choose(await casino.play(4), (method) => withDropped(method, 'dice'));
    expect((await answerTo(few)).text).toContain('A method was found');
  });

  test('keeps the word that one game is published when the next is found', async () => {
    const casino = await Casino.open();
    const first = await casino.play(4);
    await casino.choose(first, (method) => ({ ...method, published: true }));
    const limbo = (seeds) => Math.max(1, Math.floor((0.99 / floatOf(seeds)) * 100) / 100);
    const atLimbo = { path: '/api/limbo', reply: (result) => ({ result }) };
    expect(await casino.judged(await casino.play(12, limbo, atLimbo))).toEqual(['match', 12]);
    expect(await casino.judged(await casino.play(4, (seeds) => limbo(seeds) + 1, atLimbo))).toEqual(FAILED);
    expect(await casino.judged(await casino.play(4, rigged))).toEqual(['mismatch', 0]);
  });

  test('has its search finished by a background that was stopped at any write', async () => {
    for (const writes of range(7, 2)) {
      const casino = await Casino.open();
      const { house, tab, hash } = casino.site;
      for (const id of range(4)) {
        const seeds = house.deal();
        await tab.call('POST /api/dice', { amount: 1 }, { id, nonce: seeds.nonce, roll: honest(seeds) });
      }
      await casino.rig.audited();
      casino.rig.cutOffAfter(writes);
      await casino.site.rotate();
      await casino.rig.advance(1000);
      casino.rig.cutOffAfter(Number.POSITIVE_INFINITY);
      await casino.rig.restartBackground();
      await casino.rig.advance(20_000);
      expect(await casino.judged(hash)).toEqual(['match', 4]);
    }
  });
});

describe('a case that no round has fitted', () => {
  /** Eight mines use up the first digest. The site goes on from there in a way of its own. */
  function board(count, { server, client, nonce }) {
    const first = hmac(server, `${client}:${nonce}:0`);
    const floats = [first, digest(`${first} again`)].flatMap((hex) => hex.match(/.{8}/g));
    const tiles = range(25);
    return range(count).map((at) => tiles.splice((head(floats[at]) / 2 ** 32) * tiles.length, 1)[0]);
  }
  const mines = (count) => ({
    path: '/api/mines/bet',
    request: { amount: 1, mines: count },
    reply: (minePositions) => ({ minePositions, status: 'lost' }),
  });
  const inMode = (mode) => ({ request: { amount: 1, mode } });

  test('is unchecked if a longer board begins as the seeds deal it, and else a warning', async () => {
    const casino = await Casino.open();
    await casino.play(6, (seeds) => board(3, seeds), mines(3));
    const longer = await casino.play(4, (seeds) => board(12, seeds), mines(12));
    expect(await casino.judged(longer)).toEqual(['incomplete', 0]);
    const other = await casino.play(4, (seeds) => board(12, { ...seeds, server: 'other' }), mines(12));
    expect(await casino.judged(other)).toEqual(FAILED);
  });

  test('is unchecked in another mode, until rounds of that mode have fitted', async () => {
    const casino = await Casino.open();
    await casino.play(45, honest, inMode('classic'));
    const d100 = await casino.play(6, (seeds) => Math.floor(floatOf(seeds) * 100) + 1, inMode('d100'));
    expect(await casino.judged(d100)).toEqual(['incomplete', 0]);
    await casino.play(4, honest, inMode('turbo'));
    expect(await casino.judged(await casino.play(6, rigged, inMode('turbo')))).toEqual(FAILED);
  });

  test('is not made by betting over in place of under', async () => {
    const casino = await Casino.open();
    await casino.play(6, honest, inMode('under'));
    expect(await casino.judged(await casino.play(6, rigged, inMode('over')))).toEqual(FAILED);
  });
});

describe('a method near the one that was found', () => {
  const UNCHECKED = ['incomplete', 0];
  const mirrored = (seeds) => Math.round(10_000 - honest(seeds) * 100) / 100;
  const limbo = (back) => (seeds) => Math.max(1, Math.floor((back / floatOf(seeds)) * 100) / 100);

  test.each([true, false])('may mirror "over", if it always does (nonces: %s)', async (hasNonce) => {
    const casino = await Casino.open();
    const bet = (condition) => ({ hasNonce, request: { amount: 1, target: 50, condition } });
    const play = async (...how) => casino.judged(await casino.play(...how));
    await casino.play(6, honest, bet('under'));
    const over = await casino.play(6, mirrored, bet('over'));
    expect(await casino.judged(over)).toEqual(UNCHECKED);
    expect(await play(6, mirrored, bet('under'))).toEqual(FAILED);
    expect(await play(10, rigged, bet('over'))).toEqual(FAILED);
  });

  test('does not let a casino mirror only the rolls that would win', async () => {
    const casino = await Casino.open();
    const bet = (condition) => ({ request: { amount: 1, target: 50, condition } });
    await casino.play(6, honest, bet('under'));
    const lower = await casino.play(8, (seeds) => Math.min(honest(seeds), mirrored(seeds)), bet('over'));
    expect(await casino.judged(lower)).toContain('method-disagrees');
  });

  test.each([
    [{ request: { amount: 1, type: 'american' } }, true],
    [{ path: '/api/roulette/american/bet', hasNonce: false }, true],
    [{}, false],
  ])('may have 38 pockets only where the bet asks for them: %j', async (asked, isHonest) => {
    const casino = await Casino.open();
    const table = { path: '/api/roulette', reply: (pocket) => ({ pocket }) };
    const spin = (pockets) => (seeds) => Math.floor(floatOf(seeds) * pockets);
    await casino.play(14, spin(37), table);
    const [verdict] = await casino.judged(await casino.play(14, spin(38), { ...table, ...asked }));
    expect(verdict).toBe(isHonest ? 'incomplete' : 'warning');
  });

  test('may have one other edge in another currency', async () => {
    const casino = await Casino.open();
    const play = async (back, currency) => {
      const bet = { path: '/api/limbo', request: { amount: 1, currency }, reply: (result) => ({ result }) };
      return (await casino.judged(await casino.play(8, limbo(back), bet)))[0];
    };
    expect(await play(0.99, 'btc')).toBe('match');
    expect(await play(0.98, 'doge')).toBe('incomplete');
    expect(await play(0.96, 'doge')).toBe('warning');
    expect(await play(0.98, 'btc')).toBe('warning');
  });

  test('may end a crash at once by one rule, and not by a second', async () => {
    const casino = await Casino.open();
    const table = { path: '/api/crash/bet', reply: (crashPoint) => ({ crashPoint }) };
    const endsEvery = (every, { server, client, nonce }) =>
      BigInt(`0x${hmac(server, `${client}:${nonce}:0`)}`) % every === 0n;
    /** Plays up to the first round that only the rule ends. */
    async function untilBust(every) {
      const { server, client } = casino.site.house;
      const last = range(400).find(
        (nonce) => endsEvery(every, { server, client, nonce }) && limbo(0.99)({ server, client, nonce }) > 1,
      );
      const deal = (seeds) => (seeds.nonce === last ? 1 : limbo(0.99)(seeds));
      return (await casino.judged(await casino.play(last + 1, deal, table)))[0];
    }
    await casino.play(6, limbo(0.99), table);
    expect(await untilBust(33n)).toBe('incomplete');
    expect(await untilBust(20n)).toBe('warning');
  });
});

test('a seed that a reply gives away is told of while it is in use, and is in no proof', async () => {
  const casino = await Casino.open();
  const first = await casino.play(4);
  const { house, tab } = casino.site;
  for (const id of range(3)) {
    const seeds = house.deal();
    const bet = {
      id,
      nonce: seeds.nonce,
      roll: honest(seeds),
      serverSeed: house.server,
      serverSeedHash: house.hash,
    };
    await tab.call('POST /api/dice', { amount: 1 }, { bet });
    await casino.rig.advance(1000);
    expect((await casino.rig.session(house.hash)).report.serverSeed).toBeUndefined();
  }
  const { inPlay } = await casino.rig.pages.siteState(SITE, RULES_VERSION);
  expect(earlyWarningOf(inPlay)).toMatchObject({ code: 'seed-exposed-early' });
  expect(await casino.toolbar()).toBe('toolbarWarning');
  for (const hash of [first, house.hash]) expect(await casino.rig.evidence(hash)).not.toContain(house.server);
  expect(await casino.rig.backup()).not.toContain(house.server);
});

test.each([
  [60, true, ['mismatch', 1]],
  [60, false, ['warning', 0]],
  [6, true, ['warning', 0]],
])(
  'after %i bets that were paid rightly (published: %s), an unpaid win is %j',
  async (honestBets, isPublished, expected) => {
    const casino = await Casino.open();
    const request = { amount: 1, target: 50, direction: 'under' };
    const paying = (isCheated) => (roll) => ({ roll, payout: roll < 50 && !isCheated(roll) ? 1.98 : 0 });
    const first = await casino.play(honestBets, honest, { request, reply: paying(() => false) });
    await casino.choose(first, (method) => withPublished(method, ['dice'], isPublished));
    let stolen = 0;
    const steals = (roll) => roll > 15 && roll < 35 && stolen++ === 0;
    const { verdict, report } = await casino.rig.session(
      await casino.play(12, honest, { request, reply: paying(steals) }),
    );
    expect([verdict, report.payouts.short]).toEqual(expected);
  },
);

describe('evidence', () => {
  async function cheated() {
    const casino = await Casino.open();
    const { server } = casino.site.house;
    await casino.play(6);
    return { casino, server, hash: await casino.play(10, rigged) };
  }

  test('carries the rounds that earned the trust, without their ids or amounts', async () => {
    const { casino, server, hash } = await cheated();
    const file = await casino.rig.evidence(hash, { betIds: true, amounts: true });
    expect(file).toContain(server);
    expect(file).not.toMatch(/bet-id|7\.654321|"pa(id|yment)"/);
    const { stdout } = await command(['verify', '-', '--json'], file);
    expect(JSON.stringify(JSON.parse(stdout).findings)).toContain('method-disagrees');
    expect((await command(['verify', '-'], file)).stdout.replace(/\s+/g, ' ')).toContain(
      'The Dice method fits 5 recorded rounds',
    );
  });

  test('is not believed where those rounds do not fit', async () => {
    const { casino, hash } = await cheated();
    const items = await casino.rig.observations(hash);
    const judge = async (change) => {
      const changed = items.map((item) =>
        item.proofs
          ? { ...item, proofs: item.proofs.map((one) => ({ ...one, rounds: change(one.rounds) })) }
          : item,
      );
      const batch = {
        recorder: 'tab',
        origin: ORIGIN,
        site: SITE,
        adapterVersion: 2,
        placed: 'here',
        items: changed,
      };
      return (await auditBatches({ site: SITE, hash }, [batch])).report.verdict;
    };
    expect(await judge((rounds) => rounds)).toBe('warning');
    expect(await judge((rounds) => rounds.map((round) => ({ ...round, clientSeed: 'other' })))).toBe(
      'incomplete',
    );
    expect(await judge((rounds) => rounds.map((round) => ({ ...round, hash })))).toBe('incomplete');
    expect(await judge((rounds) => rounds.map(() => rounds[0]))).toBe('incomplete');
  });

  test("of someone else earns no trust for the player's own play, and a backup keeps it", async () => {
    const { casino, hash } = await cheated();
    const other = await Casino.open('another player');
    await other.rig.import(await casino.rig.evidence(hash));
    expect((await other.judged(hash))[0]).toBe('warning');
    expect(await other.judged(await other.play(4, rigged))).toEqual(['incomplete', 0]);

    const restored = await Rig.start();
    await restored.restore(await casino.rig.backup());
    expect((await restored.session(hash)).report).toEqual((await casino.rig.session(hash)).report);
  });
});
