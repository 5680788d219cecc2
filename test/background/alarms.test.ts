import { beforeEach, expect, test, vi } from 'vitest';
import { altered, House } from '../core/audit/support/house.ts';
import { resealed } from '../formats/sample-session.ts';
import { round, stamper } from '../store/support.ts';
import { openExtension } from './extension.ts';

let extension: Awaited<ReturnType<typeof openExtension>>;
let house: House;
let stamp: ReturnType<typeof stamper>;
let hash: string;

const WEEK = 7 * 24 * 3_600_000;
const ALARM = { title: 'toolbarMismatch', badge: '!' };

beforeEach(async () => {
  extension = await openExtension();
  house = new House();
  hash = house.pair.hash;
  stamp = stamper(Date.now() - WEEK - 60_000);
  await play(house.reading());
});

async function play(...facts) {
  await extension.record('tab', stamp(...facts));
  return extension.audited(hash);
}

/** A cheat that shows at once, while the seed is hidden. */
const otherClientSeed = () => ({
  ...round(house.bet()),
  sentClientSeed: 'mine',
  clientSeed: house.pair.clientSeed,
});

function rotate() {
  const closing = house.reading();
  return play(closing, { kind: 'rotation', hash: house.rotate('next').hash }, house.reading());
}

const reveal = () => play({ kind: 'reveal', serverSeed: house.pairs[0].serverSeed, hash });
const markSeen = (cases?) => extension.ask('mark-seen', { session: `${hash}@stake`, cases });

async function expectAlarm(isOn: boolean, notifications: number) {
  await expect
    .poll(extension.toolbar)
    .toMatchObject(isOn ? ALARM : { badge: expect.not.stringContaining('!') });
  expect((await extension.audited(hash)).listing.urgency).toBe(isOn ? 2 : 1);
  await expect.poll(extension.notified).toEqual(Array(notifications).fill('notifyMismatchTitle'));
}

test('a further case alarms again, and honest play after the mark does not', async () => {
  await play(otherClientSeed());
  await play(otherClientSeed());
  await expectAlarm(true, 1);
  await markSeen();
  await play(round(house.bet()));
  await expectAlarm(false, 1);
  await play(otherClientSeed());
  await expectAlarm(true, 2);
});

test('the mark covers the cases on the screen, not one that came before the click', async () => {
  await play(otherClientSeed(), otherClientSeed());
  await markSeen({ 'client-seed-changed': 1 });
  await expectAlarm(true, 1);
});

test('a seen mismatch goes on asking for its seed, and what the seed then shows alarms again', async () => {
  const moved = house.bet();
  await play(round({ ...moved, play: altered(moved.play) }), otherClientSeed());
  await play(...Array.from({ length: 5 }, () => round(house.bet())));
  await markSeen();
  await expect.poll(extension.toolbar).toEqual({ title: 'toolbarRecording', badge: '' });
  await rotate();
  await expect.poll(extension.toolbar).toEqual({ title: 'toolbarAwaitingSeed', badge: '?' });
  await reveal();
  await expectAlarm(true, 2);
});

test('the answer names the mismatch that is new, though a graver one was seen', async () => {
  const { answerOf } = await import('../../src/ui/sessions/answer.ts');
  const moved = house.bet();
  await play(round({ ...moved, play: altered(moved.play) }), otherClientSeed());
  await play(...Array.from({ length: 5 }, () => round(house.bet())));
  await rotate();
  expect(answerOf(await reveal()).title).toBe("Round 1 doesn't match");
  await markSeen({ 'outcome-mismatch': 1 });
  expect(answerOf(await extension.audited(hash)).title).toMatch(/client seed/);
});

test.each([true, false])('a mismatch whose seed is hidden gets its request (seen: %s)', async (isSeen) => {
  const { remindOfWaitingSessions } = await import('../../src/background/notifications.ts');
  const { seedRequestOf } = await import('../../src/ui/sessions/answer.ts');
  await play(otherClientSeed());
  if (isSeen) await markSeen();
  expect(seedRequestOf(await extension.audited(hash)).kind).toBe('recording');
  await remindOfWaitingSessions();
  expect(extension.notified()).toContain('notifyWaitingTitle');
  expect(seedRequestOf(await rotate()).kind).toBe('awaiting-seed');
  expect(seedRequestOf(await reveal())).toBeUndefined();
});

test('a case that other rules withdraw leaves no mark to hide the next one', async () => {
  const session = await play(otherClientSeed());
  const findings = [{ ...session.report.findings[0], count: 2 }];
  const audited = { ...session.audited, rulesVersion: 0 };
  await extension.put({ ...session, report: { ...session.report, findings }, audited });
  await markSeen();
  await play(round(house.bet()));
  await play(otherClientSeed());
  await expectAlarm(true, 2);
});

test("the first release's mark outlasts new rules and a restart, and covers only what was there", async () => {
  await play(otherClientSeed());
  await expectAlarm(true, 1);
  const session = await extension.audited(hash);
  await extension.put({ ...session, seen: true, audited: { ...session.audited, rulesVersion: 0 } });
  extension = await openExtension({ isNewProfile: false });
  await extension.ask('wake', {});
  await vi.waitUntil(async () => (await extension.getSession(hash)).audited.rulesVersion > 0);
  await expectAlarm(false, 0);
  await play(otherClientSeed());
  await expectAlarm(true, 1);
});

test.each([
  ['this release', (backup: string) => backup],
  ['the first release', (backup: string) => resealed(backup.replace(/,"seenCases":{.*?}/g, ''))],
])('the mark in a backup of %s covers what that backup holds', async (_, asSaved) => {
  await play(otherClientSeed());
  await markSeen();
  const marked = await extension.backUp();
  expect(marked).toContain('"seen":true,"seenCases":{"client-seed-changed":1}');
  await play(otherClientSeed());
  const later = await extension.backUp();
  expect(later).toContain('"seen":false,"seenCases":{"client-seed-changed":1}');

  extension = await openExtension();
  await extension.restore(asSaved(marked));
  await expectAlarm(false, 0);

  extension = await openExtension();
  await extension.restore(resealed(later.replace(/,"seen":false,"seenCases":{.*?}/g, '')));
  await extension.restore(asSaved(marked));
  await expectAlarm(true, 0);
});

test.each([
  ['is older than the install', undefined],
  ['got its tap too late', { recording: false }],
  ["cannot read the site's bets", { recording: true, unreadableSince: 1 }],
])('the toolbar claims no recording in a tab that %s', async (_, status) => {
  await expect.poll(extension.toolbar).toMatchObject({ title: 'toolbarReady' });
  extension.tab.status = status;
  await play(round(house.bet()));
  await expect.poll(async () => (await extension.toolbar()).title).toMatch(/^toolbar(Reload|Unreadable)$/);
});

test.each([
  ['stake.com', 'toolbarCrashReady'],
  ['stake.us', 'toolbarNoHistory'],
])('the toolbar speaks of no seed on the crash page of %s', async (host, title) => {
  extension.tab.url = `https://${host}/casino/games/crash`;
  await play(house.reading());
  await expect.poll(extension.toolbar).toMatchObject({ title });
});
