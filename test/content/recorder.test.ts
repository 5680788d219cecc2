import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_WAITING, Outbox } from '../../src/content/outbox.ts';
import { PAGE_REQUESTS } from '../../src/platform/messages.ts';
import { PATIENCE_MS } from '../../src/sites/recording/recorder.ts';
import { Sequencer } from '../../src/sites/recording/sequencer.ts';
import { createStakeAdapter } from '../../src/sites/stake/adapter.ts';
import { HASH, sessionOf } from '../sites/adapters/session.ts';

let site;
beforeEach(() => {
  vi.useFakeTimers();
  site = sessionOf(createStakeAdapter());
});
afterEach(() => vi.useRealTimers());

const send = (id) =>
  site.recorder.traffic({
    type: 'sent',
    id,
    method: 'POST',
    url: 'https://stake.com/_api/casino/dice/roll',
    body: '{}',
  });
const begin = (id) => site.recorder.traffic({ type: 'answering', id });
const answer = (id, state = { result: 1 }) =>
  site.recorder.traffic({
    type: 'answered',
    id,
    status: 200,
    body: JSON.stringify({ diceRoll: { id, state } }),
  });
const lags = () => site.entries.map(({ kind, id, lag }) => [id ?? kind, lag]);

test('bets one after another have no lag, even if the page reads each reply first', () => {
  send(1);
  begin(1);
  send(2);
  answer(1);
  answer(2);
  expect(lags()).toEqual([
    ['1', undefined],
    ['2', undefined],
  ]);
});

test('bets in flight together have a lag that covers each other', () => {
  for (const id of [1, 2, 3]) send(id);
  for (const id of [3, 1, 2]) answer(id);
  expect(lags()).toEqual([
    ['3', undefined],
    ['1', 1],
    ['2', 2],
  ]);
});

test('a reply that streams slowly loses its place and holds nothing up', () => {
  send(1);
  begin(1);
  send(2);
  answer(2);
  vi.advanceTimersByTime(1000);
  answer(1);
  expect(lags()).toEqual([
    ['2', undefined],
    ['1', 1],
  ]);
  expect(site.entries[1].took).toBe(1000);
});

test('a bet is unanswered once, after a wait or when the page goes, and a late answer still counts', () => {
  send(1);
  vi.advanceTimersByTime(PATIENCE_MS);
  send(2);
  site.recorder.expire();
  answer(1);
  site.recorder.leave();
  expect(lags()).toEqual([
    ['unanswered', undefined],
    ['1', 1],
    ['unanswered', 2],
  ]);
});

test('a bet that is out when its pair is retired is recorded before the rotation', () => {
  send(100);
  site.call(
    'POST /_api/graphql',
    {},
    { data: { rotateSeedPair: { clientSeed: { user: { activeServerSeed: { seedHash: HASH } } } } } },
  );
  expect(site.entries.map(({ kind }) => kind)).toEqual(['unanswered', 'rotation', 'pair']);
});

test('the site is unreadable from the first bad reply until a good one', () => {
  const since = Date.now();
  for (const id of [1, 2]) {
    send(id);
    answer(id, {});
    vi.advanceTimersByTime(5000);
  }
  expect(site.sequencer.unreadableSince).toBe(since);
  send(3);
  answer(3);
  expect(site.sequencer.unreadableSince).toBeUndefined();
});

test('a round that breaks the limits still takes its nonce', () => {
  const reply = { kenoBet: { id: 'k', state: { drawnNumbers: Array(5000).fill(1) } } };
  expect(site.call('POST /_api/casino/keno/bet', {}, reply)).toEqual([
    { kind: 'round', id: 'k', game: 'keno', params: {} },
    { kind: 'gap', reason: 'unreadable' },
  ]);
});

test('the diagnostic has shapes and no values', () => {
  site.call(
    'POST /_api/casino/dice/roll?token=secret',
    { identifier: 'secret' },
    { diceRoll: { id: 'secret', byUser: { secret42x: [1.5] }, state: { rolled: null } } },
  );
  site.call('GET /_api/casino/user/secret/9f8e7d6c', undefined, 'secret');
  expect(JSON.parse(JSON.stringify(site.samples.shapes()))).toEqual([
    {
      route: 'POST /_api/casino/dice/roll',
      status: 200,
      readable: false,
      request: { identifier: 'string' },
      reply: { diceRoll: { id: 'string', byUser: { '*0': ['number'] }, state: { rolled: 'null' } } },
    },
    { route: 'GET /_api/casino/user/*/*', status: 200, readable: true, request: 'empty', reply: 'string' },
  ]);
});

function deliveryTo(post) {
  const outbox = new Outbox(post, () => sequencer.resume());
  const sequencer = new Sequencer(outbox);
  const record = (count) => {
    for (let done = 0; done < count; done++)
      sequencer.record({ seen: [{ kind: 'pair', hash: HASH }] }, { source: 'traffic', at: Date.now() });
  };
  return { outbox, record };
}

test('everything is kept and sent in order until the background takes it', async () => {
  const stored = [];
  let failures = 4;
  const { outbox, record } = deliveryTo(async ({ items }) => {
    if (failures === 2 && failures--) await new Promise(() => {});
    if (failures-- > 0) throw new Error('stopped');
    stored.push(...items);
  });
  record(2500);
  await vi.advanceTimersByTimeAsync(21_000);
  expect(outbox.failingSince).toBeDefined();
  await vi.runAllTimersAsync();
  expect(stored.map(({ seq }) => seq)).toEqual([...Array(2500).keys()]);
  expect(outbox.failingSince).toBeUndefined();
});

test('the fullest messages are ones that the background takes', async () => {
  const parcels = [];
  const { outbox, record } = deliveryTo(async (parcel) => parcels.push(parcel));
  record(3000);
  for (let seq = 3000; seq < 4000; seq++) outbox.add({ text: HASH, seq, source: 'markup' });
  await vi.runAllTimersAsync();
  const taken = parcels.map((parcel) =>
    v.parse(PAGE_REQUESTS.record, { recorder: 'r', adapterVersion: 1, ...parcel }),
  );
  expect(taken.flatMap(({ items, candidates }) => [...items, ...candidates])).toHaveLength(4000);
});

test('fast bets share their messages', async () => {
  const sizes = [];
  const { record } = deliveryTo(async ({ items }) => sizes.push(items.length));
  for (let bet = 0; bet < 1000; bet++) {
    record(1);
    await vi.advanceTimersByTimeAsync(1);
  }
  await vi.runAllTimersAsync();
  expect(sizes.reduce((sum, size) => sum + size)).toBe(1000);
  expect(sizes.length).toBeLessThan(100);
});

test('a flood is cut off at the limit, and the cut is a gap', async () => {
  const stored = [];
  const { record } = deliveryTo(async ({ items }) => stored.push(...items));
  const since = Date.now();
  record(MAX_WAITING + 500);
  await vi.runAllTimersAsync();
  expect(stored).toHaveLength(MAX_WAITING + 1);
  expect(stored.at(-1)).toMatchObject({ kind: 'gap', reason: 'overflow', since, seq: MAX_WAITING });
});

test('a bet does not wait for the one before, and a flood is sent when the page goes away', async () => {
  const posted = [];
  const { outbox, record } = deliveryTo(
    ({ items }) => new Promise(() => posted.push([items[0].seq, items.at(-1).seq])),
  );
  for (const count of [1, 2, 1500]) {
    record(count);
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(posted.splice(0)).toEqual([
    [0, 0],
    [0, 2],
  ]);
  outbox.flush();
  expect(posted).toEqual([
    [0, 999],
    [1000, 1502],
  ]);
});
