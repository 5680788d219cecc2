import { expect, test } from 'vitest';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { command } from '../cli/command.ts';
import { range } from '../houses/deal.ts';
import { betOf, FRAME, PAGE, PLAY, WinnaHouse } from '../houses/winna.ts';
import { Rig } from '../rig/rig.ts';

const [FEBRUARY, TODAY] = [Date.UTC(2026, 1, 6), Date.UTC(2026, 11, 30)];

/** The page and its frame are two documents, as two tabs are. */
async function start(version, at) {
  const rig = await Rig.start();
  rig.clock.now = at;
  await rig.allow(new URL(FRAME).origin);
  const house = new WinnaHouse(version);
  const { hash } = house.pair;
  const [page, frame] = [await rig.open(PAGE), await rig.open(FRAME)];
  const look = async () => {
    await page.call('GET /api/get-active-seed', undefined, house.activeSeed());
    await page.show(house.dialog(), 2000);
  };
  await look();
  await page.show('');
  return {
    house,
    frame,
    drop: (stake?, bucket?) => frame.call(`POST ${PLAY}`, betOf(stake), house.play(betOf(stake), bucket)),
    async reveal() {
      await rig.advance(2000);
      await look();
      await page.click('button');
      await page.call('POST /api/seeds', {}, house.changePair());
      await look();
      expect((await rig.sessions()).flatMap(({ findings }) => findings)).not.toContain(
        'pair-changed-unasked',
      );
      return rig.session(hash);
    },
  };
}

/** The first nonce at which the uneven table gives another slot than the even one. */
const TELLING = range(200).find((n) => {
  const house = new WinnaHouse('uneven-table');
  return n > 0 && house.slotAt(n) !== house.slotAt(n, 'even-table');
});

const noteOf = ({ findings }) => findings.find(({ code }) => code === 'deal-not-described')?.data.version;

test.each([
  ['uneven-table', FEBRUARY, 8, 'uneven-table'],
  ['each-row', TODAY, 12, undefined],
  ['even-table', TODAY, TELLING + 5, 'even-table'],
  ['uneven-table', TODAY, TELLING + 5, 'uneven-table'],
  ['each-row', FEBRUARY, 12, undefined],
])('play dealt by %s at %i matches, and is told its own deal', async (version, at, bets, noted) => {
  const { drop, reveal } = await start(version, at);
  for (const _ of range(bets)) await drop();
  const { report, verdict, rounds } = await reveal();
  expect([verdict, report.counts.match, noteOf(report)]).toEqual(['match', bets, noted]);
  expect(rounds[0].round.params.version).toBe(version);
  expect(report.findings.some(({ code }) => code === 'biased-scheme')).toBe(noted === 'uneven-table');
  expect(report.returns?.some(({ lowest }) => Math.abs(lowest - 98) < 0.1) ?? false).toBe(
    noted === 'uneven-table' && at === FEBRUARY,
  );
});

test('a bet without a stake takes no nonce, and replies may come out of order', async () => {
  const { house, frame, drop, reveal } = await start('uneven-table', FEBRUARY);
  for (const _ of range(4)) {
    await drop(0);
    const sent = range(3).map(() => [frame.send(`POST ${PLAY}`, betOf()), house.play(betOf())]);
    for (const [request, reply] of sent.reverse()) await request.answer(reply);
  }
  const { report, verdict } = await reveal();
  expect([verdict, report.rounds, report.payouts.match]).toEqual(['match', 12, 12]);
});

test.each([
  ['uneven-table', FEBRUARY, 'each-row'],
  ['each-row', TODAY, 'even-table'],
])('under %s, one result that another deal gives is a mismatch', async (version, at, other) => {
  const { house, drop, reveal } = await start(version, at);
  const rigged = range(12).find((n) => n > 3 && house.slotAt(n) !== house.slotAt(n, other));
  for (const place of range(12))
    await drop(0.01, place + 1 === rigged ? house.slotAt(rigged, other) : undefined);
  expect((await reveal()).report.counts).toMatchObject({ match: 11, mismatch: 1 });
});

test('a deal of today that we do not know is not accused', async () => {
  const { house, drop, reveal } = await start('each-row', TODAY);
  for (const place of range(20)) await drop(0.01, house.slotAt(place + 500));
  const { report, verdict } = await reveal();
  expect(report.counts.mismatch).toBe(0);
  expect(verdict).not.toBe('match');
});

async function verifyFile(version, at, alter = (_nonce, slot) => slot) {
  const house = new WinnaHouse(version);
  const { seed: serverSeed, clientSeed } = house.pair;
  const lines = range(TELLING + 5).map((place) => ({
    ...{ site: 'winna', game: 'plinko', serverSeed, clientSeed, nonce: place + 1 },
    params: { rows: 16, risk: 'low' },
    outcome: { slot: alter(place + 1, house.slotAt(place + 1)) },
    at: at && new Date(at).toISOString(),
  }));
  const text = lines.map((line) => JSON.stringify(line)).join('\n');
  return (await command(['verify', '-', '--json', '--advertised', '99'], text)).json();
}

test("a file's pair is judged by one deal, which its rounds show with or without a date", async () => {
  for (const at of [FEBRUARY, undefined]) {
    const report = await verifyFile('uneven-table', at);
    expect([report.counts.mismatch, noteOf(report)]).toEqual([0, 'uneven-table']);
  }
  expect((await verifyFile('uneven-table', FEBRUARY)).returns[0].lowest).toBeCloseTo(98, 2);
  for (const version of ['each-row', 'even-table']) {
    const { counts, findings } = await verifyFile(version, TODAY);
    expect(counts.mismatch).toBe(0);
    expect(findings.map(({ code }) => code).filter((code) => /biased|below/.test(code))).toEqual([]);
  }
  const even = new WinnaHouse('even-table');
  const altered = await verifyFile('uneven-table', FEBRUARY, (nonce, slot) =>
    nonce === TELLING ? even.slotAt(nonce) : slot,
  );
  expect(altered.counts.mismatch).toBe(1);
});

test("each of the site's 27 tables of chances adds up, and returns the 98% that its auditors found", () => {
  const { games, payTables } = SITE_RULES.winna;
  expect(payTables).toHaveLength(27);
  for (const { risk, pays } of payTables) {
    const { chances } = games.plinko.variants[0].spec({
      version: 'uneven-table',
      risk,
      rows: pays.length - 1,
    }).draw;
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 8);
    expect(pays.reduce((sum, pay, slot) => sum + pay * chances[slot], 0)).toBeCloseTo(0.98, 4);
  }
});

test('a payout that is cut to the cent is rounding', () => {
  const drop = { params: { rows: 16, risk: 'low' }, outcome: { slot: 8 }, amount: '0.13', at: FEBRUARY };
  const statusOf = (payout) => SITE_RULES.winna.games.plinko.payout.check({ ...drop, payout }).status;
  expect(['0.065', '0.06', '0.05'].map(statusOf)).toEqual(['match', 'match', 'short']);
});
