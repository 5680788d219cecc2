import { expect } from 'vitest';
import { RULES_VERSION } from '../../src/sites/rules.ts';
import { indexed } from '../../src/store/indexes.ts';
import { openLines } from '../../src/ui/popup/still-open.tsx';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

async function toolbarOf({ rig }) {
  await rig.audited();
  await rig.advance(500);
  return [...rig.browser.tabs][0].toolbar.title;
}

async function linesAt({ rig }, site?: string, told = {}) {
  await rig.audited();
  const lines = openLines(await rig.pages.readOpenItems(site), told);
  return lines.map(({ title, notes, href }) => [title, ...notes, href]);
}

const stateAt = ({ rig }) => rig.pages.siteState('stake', RULES_VERSION);

async function put({ rig }, session) {
  await (await rig.pages.database()).put('sessions', indexed(session));
  // Any command redraws the toolbar.
  await rig.ask('mark-seen', { session: session.key });
}

/** A win of 100 at even odds pays 198, and this one is 3% short. */
async function playCheated(table) {
  const hash = await table.begin();
  await table.switchOn('pay-short');
  while (table.account.switches.has('pay-short')) await table.player.bet('dice', { amount: 100, target: 50 });
  await table.reveal();
  await table.player.closeDialog();
  return table.rig.session(hash);
}

test('rounds that wait for their seed stay the next step, whatever is played after them', async ({
  table,
}) => {
  const first = await table.begin();
  const waiting = await table.player.betMany('dice', 20);
  await table.changeSeed('second');
  await table.player.bet('dice');
  expect(await toolbarOf(table)).toBe('toolbarAwaitingSeed');
  expect(await linesAt(table, 'stake')).toEqual([
    ["2 sessions aren't checked yet", '1 seed to fetch', '1 seed to change', 'log.html#/?period=all'],
  ]);

  await table.reveal();
  await table.player.closeDialog();
  expect(await toolbarOf(table)).toBe('toolbarAwaitingSeed');
  const { kind, session } = await stateAt(table);
  expect([kind, session.hash]).toEqual(['awaiting-seed', first]);
  expect(await linesAt(table, 'stake', { chore: session })).toEqual([]);
  expect(await linesAt(table, 'duel')).toEqual([
    ["1 session isn't checked yet", '1 seed to fetch', 'at Stake', `log.html#/session/${first}%40stake`],
  ]);

  await table.player.openBet(waiting);
  expect(await toolbarOf(table)).toBe('toolbarMatch');
  expect(await linesAt(table, 'stake')).toEqual([]);
});

test("another account's waiting rounds keep a match from being the answer", async ({ table }) => {
  const other = await table.sit({ name: 'other' });
  await table.changeSeed('theirs', other);
  await other.betMany('dice', 2);
  table.player = await table.sit();
  await table.begin();
  await table.player.betMany('dice', 3);
  await table.reveal();
  expect(await toolbarOf(table)).toBe('toolbarRecording');
  expect((await stateAt(table)).session.hash).toBe(table.casino.account('other').hash);
});

test('a problem that was seen stays open, with its cost, until it is settled', async ({ table }) => {
  const { key } = await playCheated(table);
  await table.rig.ask('mark-seen', { session: key });
  expect(await toolbarOf(table)).toBe('toolbarMismatch');
  await table.player.betMany('dice', 3);
  await table.reveal();
  expect(await toolbarOf(table)).toBe('toolbarMismatch');
  expect(await linesAt(table)).toEqual([
    ['1 problem, worth 5.94\u00a0USDT', 'at Stake', 'log.html#/letter/stake'],
  ]);

  const session = await table.rig.pages.getSession(key);
  await put(table, { ...session, complaint: { state: 'sent', at: 1, cases: session.seen } });
  expect(await toolbarOf(table)).toBe('toolbarMismatch');
  await put(table, { ...session, complaint: { state: 'settled', at: 2, cases: session.seen } });
  expect(await toolbarOf(table)).toBe('toolbarMatch');
  expect(await linesAt(table)).toEqual([]);
});

test('all problems are counted and summed', async ({ table }) => {
  const { key } = await playCheated(table);
  const session = await table.rig.pages.getSession(key);
  const opened = await table.rig.pages.database();
  const copy = (number: number) =>
    opened.put('sessions', indexed({ ...session, site: 'duel', key: `${number}@duel` }));
  await copy(1);
  expect(await linesAt(table, 'stake', { problem: session })).toEqual([
    ['2 problems, worth 11.88\u00a0USDT', '1 elsewhere', 'log.html#/?period=all'],
  ]);
  for (let number = 2; number < 300; number++) await copy(number);
  expect((await linesAt(table, 'stake'))[0]).toContain('300 problems, worth 1,782.00\u00a0USDT');
  // An earlier release's index holds no cost.
  await opened.put('sessions', { ...session, needs: [['problem', '', session.report.lastAt]] });
  expect((await linesAt(table, 'stake'))[0]).toContain('300 problems, worth at least 1,776.06\u00a0USDT');
});

test('a match is not the answer while an older session waits for new rules', async ({ table }) => {
  const older = await table.begin();
  for (const _ of [1, 2]) {
    await table.player.betMany('dice', 3);
    await table.reveal();
    await table.player.closeDialog();
  }
  expect(await toolbarOf(table)).toBe('toolbarMatch');
  const session = await table.rig.pages.getSession(older);
  await put(table, { ...session, audited: { ...session.audited, rulesVersion: 0 } });
  expect(await toolbarOf(table)).toBe('toolbarChecking');
});
