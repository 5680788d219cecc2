import Big from 'big.js';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { indexed } from '../../src/store/indexes.ts';
import { collect } from '../formats/exported.ts';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

const DAY = 24 * 3_600_000;

async function headline({ rig, witness }, period?, site?) {
  await witness.sessions();
  const { readOverview, headlineOf } = await rig.pages.loadOverview();
  const overview = await readOverview(period, site, 3);
  const { tone, sentences } = headlineOf(overview);
  return `${overview.period} ${tone}: ${sentences.join(' ').replaceAll('\u00a0', ' ')}`;
}

async function csvOf({ rig, witness }, period, query = {}) {
  await witness.sessions();
  const { writeSelection } = await rig.pages.loadOverview();
  return (await collect(writeSelection({ search: '', limit: 2, ...query }, period))).join('');
}

const rowsOf = (csv: string) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

/** A win of 200 is paid 3% short, which is 6. */
async function playShortPaid(table) {
  await table.switchOn('pay-short');
  while (table.account.switches.has('pay-short')) await table.player.bet('dice', { amount: 100 });
}

async function changeStored({ rig }, hash: string, change) {
  const database = await rig.pages.database();
  const session = await rig.pages.getSession(hash);
  await database.put('sessions', { ...session, ...change(session) });
}

test('the first sentence follows a session from play to its verdict, and out of the period', async ({
  table,
}) => {
  await table.begin();
  await table.player.betMany('dice', 5);
  expect(await headline(table)).toBe("week waiting: 5 rounds aren't checked yet.");
  table.rig.clock.now += 7 * DAY;
  expect(await headline(table, 'week')).toBe("week waiting: 1 older session isn't checked yet.");
  await table.reveal();
  expect(await headline(table, 'week')).toBe('week info: No play in this period.');
  expect(await headline(table)).toBe('month match: All 5 results match the seeds.');
  expect(await headline(table, 'all', 'shuffle')).toBe('all info: No play in this period.');
  table.rig.clock.now += 30 * DAY;
  expect(await headline(table)).toBe('all match: All 5 results match the seeds.');
});

test('an open problem is told with its cost, also when it is older than the period', async ({ table }) => {
  const hash = await table.begin();
  await playShortPaid(table);
  await table.reveal();
  expect(await headline(table, 'today')).toBe('today mismatch: 1 problem, worth 6.00 USDT.');
  table.rig.clock.now += DAY;
  await table.player.closeDialog();
  await table.player.betMany('dice', 3);
  await table.reveal();
  expect(await headline(table, 'today')).toBe(
    'today mismatch: 1 older problem is still open, worth 6.00 USDT.',
  );

  await changeStored(table, hash, () => ({ needs: [] }));
  expect(await headline(table, 'today')).toBe('today match: All 3 results match the seeds.');
  expect(await headline(table, 'week')).toBe("week info: You marked this period's problems as settled.");
});

/** Stores `count` copies of a session, with these changes to its report. */
async function copySession({ rig }, session, count: number, changes) {
  const database = await rig.pages.database();
  for (let number = 0; number < count; number++) {
    const report = { ...session.report, ...changes };
    await database.put('sessions', indexed({ ...session, report, key: `${report.lastAt}-${number}@stake` }));
  }
}

test('any number of problems have an exact sum, in the period and before it', async ({ table }) => {
  const hash = await table.begin();
  await playShortPaid(table);
  await table.reveal();
  await table.witness.sessions();
  const session = await table.rig.pages.getSession(hash);
  await copySession(table, session, 209, {});
  await copySession(table, session, 40, { lastAt: session.report.lastAt - 8 * DAY });
  expect(await headline(table, 'week')).toBe(
    'week mismatch: 210 problems, worth 1,260.00 USDT. 40 older problems are still open, worth 240.00 USDT.',
  );
});

test("the period's luck knows of missing wins behind any number of newer warnings", async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 2);
  await table.reveal();
  await table.witness.sessions();
  const session = await table.rig.pages.getSession(hash);
  const warned = (code: string, age: number) => ({
    verdict: 'warning',
    findings: [{ code, count: 1, refs: [] }],
    lastAt: session.report.lastAt - age,
  });
  await copySession(table, session, 30, warned('no-prior-commitment', 1));
  await copySession(table, session, 1, warned('skipped-wins', DAY));
  await copySession(table, session, 1, warned('nonce-gap', 8 * DAY));
  const { readOverview } = await table.rig.pages.loadOverview();
  expect((await readOverview('week', undefined, 3)).warnings).toEqual({
    count: 31,
    codes: ['skipped-wins', 'no-prior-commitment'],
  });
  expect((await readOverview('week', 'duel', 3)).warnings).toEqual({ count: 0, codes: [] });
});

test('there is no all-clear over a warning or an unchecked round', async ({ table }) => {
  await table.begin();
  await table.player.betMany('dice', 2);
  await table.player.bet('pinball');
  await table.reveal();
  expect(await headline(table)).toBe("week incomplete: 1 round couldn't be checked.");

  const csv = await csvOf(table, 'all', { game: 'dice' });
  await table.rig.ask('delete', { what: 'site', site: 'stake' });
  await table.rig.import(csv);
  expect(await headline(table)).toBe('week warning: 1 session has a warning.');
});

test.for([
  ['has grown', ({ length }) => ({ length: length + 1, due: 1 })],
  ['was audited by other rules', ({ audited }) => ({ audited: { ...audited, rulesVersion: 0 } })],
])('there is no all-clear over a session that %s', async ([, change], { table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 2);
  await table.reveal();
  await table.witness.sessions();
  await changeStored(table, hash, change);
  const { readOverview, headlineOf } = await table.rig.pages.loadOverview();
  expect(headlineOf(await readOverview('week', undefined, 3))).toEqual({
    tone: 'waiting',
    sentences: ['Some rounds are still being checked.'],
  });
});

test("the bet to open is the session's own, though its seeds changed unseen", async ({ table }) => {
  const { rig, account } = table;
  await table.sit();
  await table.player.betMany('dice', 2);
  account.rotate('on the phone');
  await rig.advance(1000);
  await table.readFairness();
  const { hash } = account;
  await table.player.betMany('dice', 3);
  account.rotate('on the phone again');
  await table.player.betMany('dice', 3);
  await table.readFairness();
  await table.witness.sessions();

  const { betToOpen } = await rig.pages.loadOverview();
  const { round } = await betToOpen(await rig.pages.getSession(hash));
  const bet = [...account.bets.values()].find(({ iid }) => iid === round.id);
  expect(bet.pair.hash).toBe(hash);
  await table.player.openBet(bet.id);
  await table.witness.sessions();
  expect((await rig.session(hash)).report.counts).toMatchObject({ match: 3, waiting: 0 });
});

test('one CSV holds what is selected, with no live seed, and reads back with its verdicts', async ({
  table,
}) => {
  const { rig, account } = table;
  await table.begin();
  await table.switchOn('alter-result');
  for (const game of ['dice', 'limbo', 'mines', 'keno', 'pinball'])
    await table.player.bet(game, { amount: 0.1 });
  rig.clock.now += DAY;
  await table.player.bet('dice', { currency: 'btc' });
  await table.reveal();
  await table.begin('a;=1+1;');
  await playShortPaid(table);
  await table.reveal();
  await table.player.closeDialog();
  await table.switchOn('expose-seed');
  await table.player.openBet(await table.player.betMany('limbo', 2));
  await table.player.closeDialog();
  await table.player.bet('limbo');
  await table.readFairness();

  const bets = [...account.bets.values()];
  const idsIn = async (period, query?) =>
    rowsOf(await csvOf(table, period, query)).map((row) => row['Bet ID']);
  const idsOf = (some) => some.map(({ id }) => id);
  expect(await idsIn('today')).toEqual(idsOf(bets.slice(5)));
  expect(await idsIn('all', { game: 'limbo' })).toEqual(idsOf(bets.filter(({ game }) => game === 'limbo')));
  expect(await idsIn('all', { verdict: 'waiting' })).toEqual(idsOf(bets.slice(-3)));
  const [{ day }] = await rig.pages.readDays();
  expect(await idsIn('all', { day })).toEqual(idsOf(bets.slice(0, 5)));

  const csv = await csvOf(table, 'week');
  const rows = rowsOf(csv);
  expect(csv).not.toContain(account.pair.serverSeed);
  expect(csv).not.toMatch(/;"*=/);
  expect(rows.map(({ Stake, Amount, Payout, Net }) => [Stake, Amount, Payout, Net].map(Number))).toEqual(
    bets.map(({ amount, payout }) => [amount, amount, payout, Number(Big(payout).minus(amount))]),
  );
  expect(rows.at(-4)).toMatchObject({ Payout: '194', Verdict: 'mismatch', Owed: '6', 'Owed Note': '' });

  const count = (verdict: string) => rows.filter(({ Verdict }) => Verdict === verdict).length;
  const counts = { match: bets.length - 6, mismatch: 2, waiting: 3, unchecked: 1 };
  expect(Object.keys(counts).map(count)).toEqual(Object.values(counts));
  expect(JSON.parse((await table.verify(csv)).stdout).counts).toEqual(counts);
  await rig.ask('delete', { what: 'site', site: 'stake' });
  await rig.import(csv);
  const imported = (await rig.sessions()).flatMap(({ rounds }) => rounds);
  expect(Object.fromEntries(imported.map(({ round, verdict }) => [round.id, verdict]))).toEqual(
    Object.fromEntries(rows.map((row) => [row['Bet ID'], row.Verdict])),
  );
});

test('a changed bet has its cost in the CSV, and does not read back as a match unremarked', async ({
  table,
}) => {
  await table.begin();
  await table.switchOn('flip-direction');
  await table.player.betMany('dice', 12);
  await table.reveal();
  const csv = await csvOf(table, 'all');
  const rows = rowsOf(csv);
  const changed = rows.findIndex(({ Verdict }) => Verdict === 'mismatch');
  expect(rows[changed]).toMatchObject({ Stake: '1', Payout: '0', Net: '-1', Owed: '2' });
  const { stdout, stderr } = await table.verify(csv);
  expect(stdout + stderr).toMatch(new RegExp(`${changed + 2}\\D+The row is marked \\W+mismatch`));
});

test('a deletion stops the CSV, also where the next session lies in a chunk that was read already', async ({
  table,
}) => {
  for (let session = 0; session < 2; session++) {
    await table.begin();
    await table.player.betMany('dice', 2);
    await table.reveal();
  }
  await table.witness.sessions();
  const { writeSelection } = await table.rig.pages.loadOverview();
  const csv = writeSelection({ search: '', limit: 2 }, 'all');
  const [header, firstRows] = [await csv.next(), await csv.next()];
  expect(rowsOf(header.value + firstRows.value)).toHaveLength(2);
  await table.rig.ask('delete', { what: 'site', site: 'stake' });
  await expect(collect(csv)).rejects.toThrow('The session was deleted or changed');
});
