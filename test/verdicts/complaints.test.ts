// The letter over a casino's open mismatches, and the player's marks of them.
import { expect } from 'vitest';
import { answerOf } from '../../src/ui/sessions/answer.ts';
import { resealed } from '../formats/sample-session.ts';
import { Rig } from '../rig/rig.ts';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

/** Has one win of 20 USDT paid 3% short. */
async function paidShort({ account, player }) {
  account.switches.add('pay-short');
  while (account.switches.has('pay-short'))
    await player.bet('dice', { amount: 10, target: 50.5, condition: 'above' });
}

async function cheated(table) {
  const hash = await table.begin();
  await paidShort(table);
  await table.witness.sessions();
  return hash;
}

async function mark(rig, hash: string, state: string, ticket?: string, count = 1) {
  const { key } = await rig.session(hash);
  await rig.advance(1000);
  await rig.ask('mark-complaint', {
    marks: [{ session: key, state, ticket, cases: { 'payout-mismatch': count } }],
  });
}

async function standing(rig) {
  const [{ complaint, listing }] = await rig.sessions();
  const { count } = await rig.pages.sessionsInNeed('problem', { limit: 9 });
  return {
    state: complaint?.state,
    ticket: complaint?.ticket,
    problems: count,
    alarm: listing.urgency === 2,
  };
}

async function letterAt(rig) {
  await rig.audited();
  const { letter } = await (await rig.pages.loadLetter()).complaintsReader('stake')();
  return letter;
}

test('a settled case is quiet until a new mismatch reopens it', async ({ table }) => {
  const { rig } = table;
  const hash = await cheated(table);
  expect(await standing(rig)).toMatchObject({ problems: 1, alarm: true });
  await mark(rig, hash, 'settled', ' T-1 ');
  await table.player.betMany('dice', 2);
  expect(await standing(rig)).toEqual({ state: 'settled', ticket: 'T-1', problems: 0, alarm: false });
  expect(await letterAt(rig)).toBeUndefined();

  await paidShort(table);
  expect(await standing(rig)).toMatchObject({ problems: 1, alarm: true });
  // The player's screen still showed one case.
  await mark(rig, hash, 'settled', 'T-1');
  expect(await standing(rig)).toMatchObject({ problems: 1, alarm: true });
});

test('a mark survives a rebuild and a restore, and the later of two marks stands', async ({ table }) => {
  const { rig } = table;
  const hash = await cheated(table);
  await mark(rig, hash, 'sent', 'T-1');
  const sent = await rig.backup();
  await mark(rig, hash, 'settled', 'T-1');
  const settled = await rig.backup();
  await rig.ask('rebuild');
  await rig.restore(sent);
  expect(await standing(rig)).toEqual({ state: 'settled', ticket: 'T-1', problems: 0, alarm: false });
  await mark(rig, hash, 'open');
  await rig.restore(settled);
  expect(await standing(rig)).toMatchObject({ state: 'open', problems: 1 });

  const other = await Rig.start();
  await other.restore(sent);
  expect(await standing(other)).toEqual({ state: 'sent', ticket: 'T-1', problems: 1, alarm: false });
  await other.restore(settled);
  expect(await standing(other)).toMatchObject({ state: 'settled', problems: 0 });
  // Its clock is behind the backup's.
  await mark(other, hash, 'open');
  await other.restore(settled);
  expect(await standing(other)).toMatchObject({ state: 'open', problems: 1 });
});

test('a bad mark is refused, in a message and in a backup', async ({ table }) => {
  const { rig } = table;
  const hash = await cheated(table);
  await expect(mark(rig, hash, 'paid')).rejects.toThrow();
  await expect(mark(rig, hash, 'sent', 'x'.repeat(101))).rejects.toThrow();
  const marks = [(await rig.session(hash)).key, 'gone'].map((session) => ({
    session,
    state: 'sent',
    cases: {},
  }));
  await expect(rig.ask('mark-complaint', { marks })).rejects.toThrow('no longer in the log');
  expect(await standing(rig)).toMatchObject({ state: undefined, alarm: true });
  await mark(rig, hash, 'sent');
  const backup = resealed((await rig.backup()).replaceAll('"state":"sent"', '"state":"paid"'));
  await expect(rig.restore(backup)).rejects.toThrow();
});

test('one letter covers the open sessions, and neither an honest bet nor a mark changes what it rests on', async ({
  table,
}) => {
  const { rig } = table;
  const first = await cheated(table);
  const second = await table.begin('another');
  await paidShort(table);
  const { text, basis } = await letterAt(rig);
  for (const part of [first, second, [...table.account.bets.keys()].at(-1)]) expect(text).toContain(part);
  expect(text).not.toContain(table.account.pair.serverSeed);
  await table.player.betMany('dice', 3);
  await mark(rig, first, 'sent', 'T-1');
  expect((await letterAt(rig)).basis).toBe(basis);
  await mark(rig, first, 'settled');
  expect((await letterAt(rig)).text).not.toContain(first);
});

test('deleting a session takes the edited letter about it along', async ({ table }) => {
  const { rig } = table;
  const { key } = await rig.session(await cheated(table));
  const draft = (sessions) => ({ text: 'Hello', basis: '', sessions });
  const { local } = rig.browser.api(new AbortController().signal).storage;
  await local.set({ 'letter:stake': draft([key]), 'letter:duel': draft(['other']) });
  const drafts = async () => Object.keys(await rig.local()).filter((name) => name.startsWith('letter:'));
  await rig.ask('delete', { what: 'session', session: key });
  expect(await drafts()).toEqual(['letter:duel']);
  await rig.ask('delete', { what: 'everything' });
  expect(await drafts()).toEqual([]);
});

test('a file that hides a short payout is no match in another log, or when it is saved from there', async ({
  table,
}) => {
  const hash = await cheated(table);
  await table.reveal();
  await table.witness.sessions();
  const other = await Rig.start();
  await other.import(await table.rig.evidence(hash, { amounts: true }));
  const [session] = await other.sessions();
  expect(session.verdict).toBe('match');
  expect(answerOf(session)).toMatchObject({
    tone: 'incomplete',
    text: expect.stringContaining('a short payout'),
  });
  expect((await other.recheck(session.key)).head.redacted.lostFindings).toEqual(['payout-mismatch']);
});
