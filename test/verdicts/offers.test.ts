// Claims and pay tables, from the page to a session's report.
import { describe, expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { entry, harOf } from '../houses/har.ts';
import { Stage } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { SITES } from '../houses/sites.ts';
import { Rig } from '../rig/rig.ts';
import { House } from '../sites/generic/house.ts';
import { floatOf, ORIGIN, UnlistedSite } from './unlisted-site.ts';

// Of 256 ways, 253.4 and 247.8 are paid back.
const FULL = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6];
const SHAVED = [5.6, 2.1, 1, 1, 0.5, 1, 1, 2.1, 5.6];
const [FULL_RETURN, SHAVED_RETURN] = [98.98, 96.8];
const [MINUTE, DAY] = [60_000, 86_400_000];
const BELOW = 'return-below-claim';
const PATHS = { 2: 'RRLLLLLL', 4: 'RRRRLLLL' };

class Casino {
  site: UnlistedSite;
  #bets = 0;

  static async open() {
    return Object.assign(new Casino(), { site: await UnlistedSite.open({}) });
  }

  get rig() {
    return this.site.rig;
  }

  config(reply: object, tab = this.site.tab) {
    return tab.call('GET /api/plinko/config', undefined, reply);
  }

  table(pays: number[], more = {}) {
    return this.config({ payouts: { low: { 8: pays } }, ...more });
  }

  label(text: string) {
    return this.site.tab.show(`<p>${text}</p>`, 1100);
  }

  drop({ slot = 4, multiplier = 0.5, tab = this.site.tab, ...more } = {}) {
    const { nonce } = this.site.house.deal();
    const reply = { id: `p${++this.#bets}`, nonce, path: PATHS[slot], multiplier, payout: 10 * multiplier };
    return tab.call('POST /api/plinko/bet', { amount: 10, rows: 8, risk: 'low' }, { ...reply, ...more });
  }

  /** A win at 50%, so `multiplier` 1.94 returns 97%. */
  async roll(multiplier: number, more = {}) {
    const condition = floatOf(this.site.house) < 0.5 ? 'under' : 'over';
    const { nonce } = this.site.house;
    const reply = {
      id: `d${++this.#bets}`,
      nonce,
      roll: this.site.roll(),
      multiplier,
      payout: 100 * multiplier,
    };
    await this.site.tab.call(
      'POST /api/dice/bet',
      { amount: 100, target: 50, condition },
      { ...reply, ...more },
    );
  }

  /** The page is closed meanwhile. */
  async comeBack(ms: number) {
    await this.site.tab.close();
    await this.rig.advance(ms);
    this.site.tab = await this.site.openTab();
  }

  async odds(hash = this.site.house.hash) {
    const { report, key } = await this.rig.session(hash);
    const below = report.findings.find(({ code }) => code === BELOW);
    return { ...report.returns?.[0], all: report.returns, below, key, report };
  }

  async type(offer: object, hash?: string) {
    await this.rig.ask('state-offer', { session: (await this.odds(hash)).key, offer });
  }

  async offersOnDisk() {
    return (await this.rig.observations(this.site.house.hash)).filter(({ offer }) => offer);
  }
}

async function shavedAt99() {
  const casino = await Casino.open();
  await casino.label('House edge 1%');
  await casino.table(SHAVED);
  await casino.drop();
  return casino;
}

test('a shaved table is told after the first bet, with no seed and no method', async () => {
  const casino = await shavedAt99();
  expect(await casino.odds()).toMatchObject({
    game: 'plinko',
    lowest: SHAVED_RETURN,
    highest: SHAVED_RETURN,
    claim: { percent: '99', source: 'label', where: 'House edge 1%' },
    below: { count: 1, data: { percent: SHAVED_RETURN, staked: '10', amount: '0.2203125' } },
    report: { verdict: 'waiting' },
  });
  await casino.rig.advance(200);
  expect(casino.site.tab.toolbar.title).toBe('toolbarWarning');
});

test('a whole table meets its claim, and without a claim accuses no one', async () => {
  const casino = await Casino.open();
  await casino.table(SHAVED);
  await casino.drop();
  expect(await casino.odds()).toMatchObject({ lowest: SHAVED_RETURN, below: undefined });
  expect(await casino.odds()).not.toHaveProperty('meetsClaim');
  const honest = await Casino.open();
  await honest.table(FULL, { rtp: 99 });
  await honest.drop();
  expect(await honest.odds()).toMatchObject({ lowest: FULL_RETURN, meetsClaim: true, below: undefined });
});

test("the site's own house edge judges a game that has no claim of its own", async () => {
  const casino = await Casino.open();
  await casino.site.tab.call('GET /api/config', undefined, { houseEdge: 1 });
  await casino.table(SHAVED);
  await casino.drop();
  expect(await casino.odds()).toMatchObject({ claim: { percent: '99' }, below: { count: 1 } });
  await casino.label('RTP 97%');
  await casino.drop();
  expect(await casino.odds()).toMatchObject({ claim: { percent: '97' }, below: undefined });
});

describe('over time', () => {
  test('what one session saw judges a later one in a tab that saw nothing', async () => {
    const casino = await shavedAt99();
    await casino.site.rotate();
    await casino.comeBack(DAY);
    await casino.drop();
    expect(await casino.odds()).toMatchObject({ lowest: SHAVED_RETURN, below: { count: 1 } });
  });

  test('the same offers at every load are kept once', async () => {
    const casino = await shavedAt99();
    for (const pause of [MINUTE, DAY]) {
      await casino.comeBack(pause);
      await casino.label('House edge 1%');
      await casino.table(SHAVED);
      await casino.drop();
    }
    expect((await casino.offersOnDisk()).map(({ offer }) => offer.type).sort()).toEqual(['claim', 'table']);
  });

  test('a claim read a minute after the first bet serves its sitting, and not the day before', async () => {
    const casino = await Casino.open();
    await casino.roll(1.94);
    await casino.comeBack(DAY);
    casino.site.tab.route('/games/dice');
    await casino.roll(1.94);
    await casino.rig.advance(MINUTE);
    await casino.label('RTP 99%');
    expect((await casino.odds()).below).toMatchObject({ count: 1, refs: [{ round: 1 }] });
  });

  test('a claim that is raised accuses no bet that had the lower one', async () => {
    const casino = await Casino.open();
    await casino.label('RTP 97%');
    await casino.roll(1.94);
    await casino.label('RTP 99%');
    await casino.roll(1.98);
    expect(await casino.odds()).toMatchObject({
      lowest: 97,
      highest: 99,
      meetsClaim: true,
      below: undefined,
    });
  });

  test("today's play is judged by today's label, also where that is read after the first bet", async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99%');
    await casino.roll(1.98);
    await casino.comeBack(30 * DAY);
    await casino.roll(1.94);
    await casino.label('RTP 97%');
    await casino.roll(1.94);
    expect(await casino.odds()).toMatchObject({ meetsClaim: true, below: undefined });
  });

  test("today's label outdates the claim of an old reply", async () => {
    const casino = await Casino.open();
    await casino.table(FULL, { rtp: 99 });
    await casino.drop();
    await casino.comeBack(30 * DAY);
    await casino.label('RTP 96.8%');
    await casino.table(SHAVED);
    await casino.drop();
    expect(await casino.odds()).toMatchObject({ meetsClaim: true, below: undefined });
  });

  test('a label that is lowered takes back no warning', async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99%');
    await casino.roll(1.94);
    await casino.label('RTP 97%');
    await casino.roll(1.94);
    expect((await casino.odds()).below).toMatchObject({ count: 1, refs: [{ round: 0 }] });
  });

  test.each([
    ['within a session', false],
    ['between two', true],
  ])('a table that changes %s is noted with its date', async (_, rotates) => {
    const casino = await Casino.open();
    await casino.table(FULL, { rtp: 99 });
    await casino.drop();
    if (rotates) await casino.site.rotate();
    await casino.comeBack(DAY);
    await casino.table(SHAVED, { rtp: 99 });
    await casino.drop();
    const changedAt = casino.rig.clock.now;
    const { tables, below } = await casino.odds();
    expect(tables[0]).toMatchObject({ lowest: SHAVED_RETURN, changedAt, before: { lowest: FULL_RETURN } });
    expect(below.count).toBe(1);
    if (rotates)
      expect(await casino.odds(casino.site.hash)).toMatchObject({ lowest: FULL_RETURN, below: undefined });
  });

  test('a claim for one game judges no other, on a page that changes games at one address', async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99%');
    await casino.roll(1.98);
    await casino.site.tab.show('<p>Drop the ball</p>');
    await casino.table(SHAVED);
    await casino.drop();
    await casino.label('RTP 99.5%');
    const { all, below } = await casino.odds();
    expect([all.map(({ game, claim }) => [game, claim?.percent]), below]).toEqual([
      [
        ['dice', '99'],
        ['plinko', undefined],
      ],
      undefined,
    ]);
  });

  test("rules that were read before the first bet count on that game's page, and a lobby's label does not", async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99.5%');
    casino.site.tab.route('/games/dice');
    await casino.site.tab.show('<dialog open><p>House edge: 1%.</p></dialog>', 1100);
    await casino.site.tab.show('', 1100);
    await casino.roll(1.98);
    expect((await casino.offersOnDisk()).map(({ offer }) => offer.percent)).toEqual(['99']);
  });
});

describe('a casino gets no green line', () => {
  test('by a lower claim in a reply than on its page', async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99%');
    await casino.roll(1.94, { houseEdge: 3 });
    expect((await casino.odds()).below.data).toMatchObject({ claim: '99', percent: 97 });
  });

  test("by lowering the claim in its bets' replies", async () => {
    const casino = await Casino.open();
    await casino.roll(1.98, { houseEdge: 1 });
    await casino.roll(1.94, { houseEdge: 3 });
    expect((await casino.odds()).below).toMatchObject({ count: 1, data: { claim: '99' } });
  });

  test('by lowering the claim in its settings, until another sitting', async () => {
    const casino = await Casino.open();
    await casino.table(FULL, { rtp: 99 });
    await casino.drop();
    await casino.site.rotate();
    await casino.table(SHAVED, { rtp: 96.8 });
    await casino.drop();
    await casino.comeBack(DAY);
    await casino.drop();
    expect((await casino.odds()).below).toMatchObject({ count: 1, data: { claim: '99' } });
  });

  test.each([
    ['its multiplier', { slot: 2, multiplier: 1 }],
    ['its payout alone', { slot: 2, multiplier: 1.1, payout: 10.5 }],
    ['a multiplier whose slot is not told', { multiplier: 0.4, path: undefined }],
  ])('by a decoy table that is contradicted by %s', async (_, bet) => {
    const casino = await Casino.open();
    await casino.table(FULL, { rtp: 99 });
    await casino.drop();
    await casino.drop(bet);
    expect(await casino.odds()).not.toHaveProperty('meetsClaim');
  });
});

test.each([
  ['beside its multiplier', { slot: 2, multiplier: 1.1, payout: 1 }],
  ['alone', { slot: 2, multiplier: null, payout: 1 }],
])('a payout that leaves out the stake, %s, is no shaved table', async (_, bet) => {
  const casino = await Casino.open();
  await casino.table(FULL, { rtp: 99 });
  await casino.drop(bet);
  await casino.drop(bet);
  expect(await casino.odds()).toMatchObject({ lowest: FULL_RETURN, below: undefined });
});

describe("the player's word", () => {
  test('judges past and later bets, and can be taken back', async () => {
    const casino = await Casino.open();
    await casino.roll(1.94);
    await casino.comeBack(DAY);
    await casino.type({ type: 'claim', game: 'dice', percent: '99' });
    expect((await casino.odds()).below.data).toMatchObject({ claim: '99', claimSource: 'player' });
    await casino.site.rotate();
    await casino.roll(1.94);
    expect((await casino.odds()).below.count).toBe(1);
    await casino.type({ type: 'claim', game: 'dice' });
    expect((await casino.odds()).below).toBeUndefined();
    expect((await casino.odds(casino.site.hash)).below.count).toBe(1);
  });

  test('corrects a label in its session, and judges no earlier session', async () => {
    const casino = await shavedAt99();
    await casino.site.rotate();
    await casino.drop();
    await casino.type({ type: 'claim', percent: '96.8' });
    expect(await casino.odds()).toMatchObject({ meetsClaim: true, below: undefined });
    expect((await casino.odds(casino.site.hash)).below.count).toBe(1);
  });

  test('gives a table, for its settings alone', async () => {
    const casino = await Casino.open();
    await casino.label('RTP 99%');
    await casino.drop();
    const table = { type: 'table', game: 'plinko', params: { rows: 8, risk: 'low' }, pays: SHAVED };
    await casino.type({ ...table, params: { rows: 8, risk: 'high' } });
    expect(await casino.odds()).toMatchObject({ isRange: true, below: undefined });
    await casino.type(table);
    expect(await casino.odds()).toMatchObject({ lowest: SHAVED_RETURN, below: { count: 1 } });
    await casino.type({ ...table, pays: SHAVED.map(() => null) });
    expect(await casino.odds()).toMatchObject({ isRange: true, below: undefined });
  });

  test.each([
    { type: 'claim', percent: '101' },
    { type: 'claim', percent: '-1' },
    { type: 'table', game: 'plinko', params: {}, pays: [1, -1] },
  ])('is refused as %j', async (offer) => {
    await expect((await shavedAt99()).type(offer)).rejects.toThrow();
  });
});

describe('what a verdict rests on is kept', () => {
  async function laterSession() {
    const casino = await shavedAt99();
    await casino.label('RTP 98%');
    await casino.roll(1.96);
    await casino.site.rotate();
    await casino.comeBack(DAY);
    await casino.drop();
    return casino;
  }
  const oddsIn = ({ returns, findings }) => [returns, findings.find(({ code }) => code === BELOW).data];

  test('in evidence, which tells nothing of the games that were not played', async () => {
    const casino = await laterSession();
    const { report, key } = await casino.odds();
    const evidence = await casino.rig.evidence(key, { betIds: true });
    const { result, claimHolds } = await casino.rig.verify(evidence);
    expect([oddsIn(result.report), claimHolds]).toEqual([oddsIn(report), true]);
    expect(evidence).not.toMatch(/dice|RTP 98/);
    await casino.rig.import(evidence);
    expect((await casino.rig.sessions()).filter((session) => session.evidence)).toEqual([]);
  });

  test('when the session that saw it is deleted, through a rebuild, and in a backup', async () => {
    const casino = await laterSession();
    const before = oddsIn((await casino.odds()).report);
    await casino.rig.ask('delete', { what: 'session', session: (await casino.odds(casino.site.hash)).key });
    await casino.rig.ask('rebuild');
    expect(oddsIn((await casino.odds()).report)).toEqual(before);
    const other = await UnlistedSite.open({}, 'other');
    await other.rig.restore(await casino.rig.backup());
    expect(oddsIn((await other.rig.session(casino.site.house.hash)).report)).toEqual(before);
  });

  test('and is read again by an open page after the log is deleted', async () => {
    const casino = await shavedAt99();
    await casino.odds();
    await casino.rig.ask('delete', { what: 'site', site: new URL(ORIGIN).host });
    expect(await casino.site.disk()).not.toContain('House edge');
    await casino.rig.advance(MINUTE);
    await casino.drop();
    expect((await casino.odds()).below.count).toBe(1);
  });
});

describe('the command', () => {
  const verify = async (text: string, ...flags: string[]) => {
    const { returns, findings, evidence } = (await command(['verify', '-', '--json', ...flags], text)).json();
    return { returns, below: findings.find(({ code }) => code === BELOW), evidence };
  };

  test('gives evidence the returns of the log, and holds them to --advertised', async () => {
    const casino = await shavedAt99();
    const { all, below, key } = await casino.odds();
    const evidence = await casino.rig.evidence(key);
    expect(await verify(evidence)).toMatchObject({ returns: all, below: { data: below.data } });
    expect(await verify(evidence, '--advertised', '96')).toMatchObject({
      below: undefined,
      evidence: { claimHolds: true },
    });
  });

  /** Two sessions of one bet each. */
  function harWith(config: object): string {
    const house = new House('har');
    const drop = (id: string) => [
      'POST /api/plinko/bet',
      { amount: 10, rows: 8, risk: 'low' },
      { id, nonce: house.deal().nonce, path: PATHS[4], multiplier: 0.5, payout: 5 },
    ];
    const calls = [
      ['GET /api/plinko/settings', '', { ...config, payouts: { low: { 8: SHAVED }, high: { 8: FULL } } }],
      ['GET /api/seeds', '', house.shown],
      drop('a1'),
      [
        'POST /api/seeds/rotate',
        { clientSeed: 'heron' },
        { previous: house.rotate('heron'), ...house.shown },
      ],
      drop('a2'),
    ];
    const entries = calls.map(([route, request, body], index) => {
      const [method, path] = route.split(' ');
      return entry({
        at: Date.UTC(2025, 0, 1, 0, index),
        method,
        url: ORIGIN + path,
        page: ORIGIN,
        request,
        body,
      });
    });
    return JSON.stringify(harOf(entries));
  }
  const inBoth = {
    returns: [{ game: 'plinko', lowest: SHAVED_RETURN, highest: SHAVED_RETURN, bets: 2 }],
    below: { count: 2, data: { claim: '99', staked: '20', amount: '0.440625' } },
  };

  test("sums up a HAR's sessions, also once it is scrubbed", async () => {
    const har = harWith({ rtp: 99 });
    expect(await verify(har)).toMatchObject(inBoth);
    expect(await verify((await command(['scrub', '-'], har)).stdout)).toMatchObject(inBoth);
  });

  test('holds a HAR to --advertised', async () => {
    expect((await verify(harWith({}))).below).toBeUndefined();
    expect(await verify(harWith({}), '--advertised', '99')).toMatchObject(inBoth);
  });
});

describe('at a listed site, after the dates of its claims', () => {
  async function played(id: string, label = '') {
    const site = { ...SITES[id], html: (SITES[id].html ?? '') + label };
    const player = new Player(site, 'odds');
    const games = label ? ['dice'] : Object.keys(site.games).slice(0, site.pairPerGame ? 1 : undefined);
    player.sitDown(games[0]);
    for (const game of games) {
      for (let variant = 0; variant < 4; variant++) player.play(planRound(site, game, variant));
    }
    const stage = await Stage.set(player);
    await stage.rig.clock.sleep(730 * DAY);
    await stage.catchUp(player.script);
    return stage.rig.sessions();
  }

  test.each(Object.keys(SITES))('honest play at %s raises nothing', async (id) => {
    const sessions = await played(id);
    const returns = sessions.flatMap(({ report }) => report.returns ?? []);
    expect(returns.length).toBeGreaterThan(0);
    expect(returns.filter(({ belowClaim, fallingBets }) => belowClaim || fallingBets)).toEqual([]);
  });

  test('its label is read', async () => {
    const [{ report }] = await played('stake', '<p>House edge 0.5%</p>');
    expect(report.returns).toMatchObject([
      { game: 'dice', claim: { percent: '99.5' }, belowClaim: expect.any(Number) },
    ]);
  });
});

test("an imported row's ladder shows an edge at every step", async () => {
  // 0.95 of even odds at each row of a tower with one trap in two.
  const ladder = [1900, 3610, 6859];
  const row = {
    site: '500casino',
    game: 'tower',
    serverSeed: 'a'.repeat(64),
    clientSeed: 'otter',
    gameSeed: 'b'.repeat(64),
  };
  const rig = await Rig.start();
  const params = { difficulty: 'medium', picks: [0] };
  await rig.import(JSON.stringify({ ...row, params, amount: '1000', payout: '1900', ladder }));
  const [{ report }] = await rig.sessions();
  expect(report.findings.find(({ code }) => code === 'edge-every-step').data).toMatchObject({
    step: 3,
    percent: 85.74,
  });
});
