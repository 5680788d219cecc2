import { beforeEach, expect, test, vi } from 'vitest';
import { altered, House, sha256 } from '../core/audit/support/house.ts';
import { dump, fakeBrowser, round, stamper, startBackground } from '../store/support.ts';

let browser: ReturnType<typeof fakeBrowser>;
let background: Awaited<ReturnType<typeof startBackground>>;
let house: House;
let stamp: ReturnType<typeof stamper>;

beforeEach(async () => {
  browser = fakeBrowser();
  background = await startBackground(browser);
  house = new House();
  stamp = stamper();
});

const bets = (count: number) => Array.from({ length: count }, () => round(house.bet()));

async function playAndRotate(count: number) {
  const { pair } = house;
  await background.record('tab', stamp(house.reading()));
  for (let left = count; left > 0; left -= 700)
    await background.record('tab', stamp(...bets(Math.min(700, left))));
  const closing = house.reading();
  const { hash } = house.rotate('next');
  await background.record(
    'tab',
    stamp(closing, { kind: 'rotation', hash, sentClientSeed: 'next' }, house.reading()),
  );
  return pair;
}

test('a session over several chunks is judged once a candidate fits its hash, and reads back by round', async () => {
  const pair = await playAndRotate(2500);
  const candidates = ['a session token', pair.serverSeed].map((text, at) => ({
    text,
    seq: 9000 + at,
    source: 'markup',
  }));
  await background.record('tab', [], { candidates });
  const session = await background.audited(pair.hash);
  expect(session.report).toMatchObject({ verdict: 'match', rounds: 2500 });
  const rounds = await background.readRounds(
    session,
    await background.readTable(session.key),
    [0, 1234, 2499],
  );
  expect(rounds.map(({ round, nonce }) => [round.id, nonce])).toEqual([
    ['house-0', 1],
    ['house-1234', 1235],
    ['house-2499', 2500],
  ]);
  expect(await background.findSessions('house-77')).toMatchObject([
    { session: { hash: pair.hash }, round: 77 },
  ]);
  const stored = JSON.stringify(await dump(await background.database()));
  expect(stored).not.toMatch(/a session token|user-4711/);
});

test('batches that overlap or come out of order are each stored once', async () => {
  const items = stamp(house.reading(), ...bets(6));
  for (const [from, to] of [
    [0, 2],
    [5, 7],
    [0, 4],
    [2, 7],
  ])
    await background.record('tab', items.slice(from, to));
  expect(await background.audited(house.pair.hash)).toMatchObject({ length: 7, report: { rounds: 6 } });
});

test('a pasted seed is a reveal only if it fits', async () => {
  const pair = await playAndRotate(3);
  expect(await background.ask('paste-seeds', { seeds: ['a slip'] })).toMatchObject({ value: { fitted: 0 } });
  expect((await background.audited(pair.hash)).report.verdict).toBe('waiting');
  await background.ask('paste-seeds', { seeds: [` ${pair.serverSeed}\n`] });
  expect((await background.audited(pair.hash)).report.verdict).toBe('match');
});

test('a seed pasted after the clock was set back still comes after the bets', async () => {
  const { pair } = house;
  stamp = stamper(Date.now() - 60_000);
  await background.record('tab', stamp(house.reading()));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  await background.record('later tab', stamper(Date.now() - 1000)(...bets(3)));
  await background.ask('paste-seeds', { seeds: [pair.serverSeed] });
  clock.mockRestore();
  const { report } = await background.audited(pair.hash);
  expect(report.verdict).toBe('match');
  expect(report.findings.map(({ code }) => code)).toContain('clock-changed');
});

test('rounds recorded before their hash move to its session, and leave no file behind', async () => {
  await background.record('tab', stamp(...bets(3)));
  await background.record('tab', stamp(house.reading()));
  await vi.waitFor(async () => {
    expect(await background.allSessions()).toMatchObject([{ hash: house.pair.hash, report: { rounds: 3 } }]);
  });
});

test('a page cannot command, claim a typed fact, or write under another site', async () => {
  expect(await background.ask('delete', { what: 'everything' }, 'https://stake.com/')).toMatchObject({
    ok: false,
  });
  await background.record('tab', stamp(house.reading()), { url: 'https://elsewhere.test/' });
  expect(await background.allSessions()).toEqual([]);
  const forged = { ...round(house.bet()), source: 'imported' };
  await background.record('tab', stamp(house.reading(), forged, { kind: 'round', id: 7 }, ...bets(1)));
  expect((await background.audited(house.pair.hash)).report).toMatchObject({
    rounds: 1,
    unrecorded: [{ reason: 'unreadable' }],
  });
});

test('a damaged chunk reads as a gap, and the rest still matches', async () => {
  const pair = await playAndRotate(2100);
  const database = await background.database();
  const page = (await database.getAll('pages')).find(({ start }) => start > 0);
  await database.put('pages', {
    ...page,
    json: page.json.replace(/"roll":/, '"roll":1'),
  });
  background = await startBackground(browser, { isNewProfile: false });
  await background.ask('paste-seeds', { seeds: [pair.serverSeed] });
  const { report } = await background.audited(pair.hash);
  expect(report).toMatchObject({ verdict: 'warning', counts: { match: 2100 - page.count, mismatch: 0 } });
  expect(report.unrecorded).toMatchObject([{ reason: 'damaged' }]);
});

test('a mismatch is listed first and notified once', async () => {
  const { pair } = house;
  const bet = house.bet();
  await background.record(
    'tab',
    stamp({ ...house.reading(), counter: 0 }, round({ ...bet, play: altered(bet.play) })),
  );
  await playAndRotate(0);
  const later = await playAndRotate(1);
  for (const serverSeed of [pair.serverSeed, 'again']) {
    await background.record('tab', stamp({ kind: 'reveal', serverSeed, hash: pair.hash }));
    await background.audited(pair.hash);
  }
  await background.audited(later.hash);
  const [first] = await background.listSessions({ limit: 1 });
  expect(first.hash).toBe(pair.hash);
  expect(await background.listSessions({ after: first, limit: 5 })).toMatchObject([{ hash: later.hash }]);
  expect(browser.notifications.create).toHaveBeenCalledTimes(1);
});

test('a session that has waited a week is brought up once', async () => {
  const { remindOfWaitingSessions } = await import('../../src/background/notifications.ts');
  const day = 24 * 3_600_000;
  for (const [name, age, reminders] of [
    ['young', 6, 0],
    ['old', 8, 1],
  ]) {
    house = new House(name);
    await background.record(name, stamper(Date.now() - age * day)(house.reading(), ...bets(1)), {
      url: name === 'old' ? 'https://stake.com/' : 'https://shuffle.com/',
    });
    await background.audited(house.pair.hash);
    await remindOfWaitingSessions();
    await remindOfWaitingSessions();
    expect(browser.notifications.create).toHaveBeenCalledTimes(reminders);
  }
});

test('what is staged stays out of the log until its commit, and merges without duplicates', async () => {
  // A backup holds an account's salted hash, never the site's id of it.
  const items = stamp(house.reading(), ...bets(3).map((bet) => ({ ...bet, account: undefined })));
  await background.record('tab', items.slice(0, 2));
  const batches = [{ recorder: 'tab', origin: 'https://stake.com', site: 'stake', adapterVersion: 1, items }];
  await background.ask('stage', {
    upload: 'one',
    parts: [{ site: 'stake', hash: house.pair.hash, batches }],
  });
  expect((await background.audited(house.pair.hash)).report.rounds).toBe(1);
  expect(await background.ask('commit-staged', { upload: 'one' })).toMatchObject({
    value: { added: 2, known: 2 },
  });
  expect((await background.audited(house.pair.hash)).report.rounds).toBe(3);
});

test('an import names the hash of rounds that were recorded without one', async () => {
  const bet = house.bet();
  await background.record('tab', stamp(round(bet)));
  const { hash, clientSeed } = house.pair;
  const items = stamp({ ...round(bet), hash, clientSeed, nonce: 1, source: 'imported' });
  const batches = [{ recorder: 'archive', origin: '', site: 'stake', adapterVersion: 0, items }];
  await background.ask('stage', { upload: 'one', parts: [{ site: 'stake', hash, batches }] });
  await background.ask('commit-staged', { upload: 'one' });
  await vi.waitFor(async () => {
    expect(await background.listSessions({ limit: 5 })).toMatchObject([
      { hash, report: { rounds: 1, imported: 0 } },
    ]);
  });
});

test('deleting a session leaves its neighbour as it was, and deleting everything leaves no hash', async () => {
  const first = await playAndRotate(2);
  const second = await playAndRotate(2);
  await background.ask('delete', { what: 'session', session: (await background.audited(first.hash)).key });
  await background.ask('paste-seeds', { seeds: [second.serverSeed] });
  expect((await background.audited(second.hash)).report).toMatchObject({ verdict: 'match', findings: [] });
  expect(await background.listSessions({ limit: 5 })).toMatchObject([{ hash: second.hash }]);
  expect(await background.findSessions('house-0')).toEqual([]);
  await background.ask('delete', { what: 'everything' });
  expect(JSON.stringify(await dump(await background.database()))).not.toMatch(/[0-9a-f]{64}|house-/);
});

test('a write that fails is not acknowledged, is shown, and succeeds when sent again', async () => {
  const items = stamp(house.reading(), ...bets(1));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await background.database();
  put.mockImplementationOnce(() => {
    throw new DOMException('The disk is full.', 'QuotaExceededError');
  });
  expect(await background.record('tab', items)).toMatchObject({ ok: false });
  expect((await browser.storage.local.get(null)).storageFailure.message).toMatch(/disk is full/);
  put.mockRestore();
  await background.record('tab', items);
  expect((await background.audited(sha256(house.pair.serverSeed))).report.rounds).toBe(1);
  expect(await browser.storage.local.get(null)).toEqual({});
});
