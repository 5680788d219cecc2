// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connectTap, watchHandover } from '../../src/content/tap-client.ts';

const sent = (id: number) => ({ type: 'sent', id, method: 'POST', url: 'https://stake.com/bet', body: '' });
const answered = (id: number) => ({ type: 'answered', id, status: 200, body: '{}' });

let tap;
beforeEach(async () => {
  vi.useFakeTimers({ now: 1000 });
  vi.resetModules();
  vi.stubGlobal('document', new Document());
  tap = (await import('../../src/content/page-world/link.ts')).openLink();
});
afterEach(() => vi.useRealTimers());

function recorder() {
  const state = { isAlive: true, gaps: [] };
  const missedSince = watchHandover();
  const listen = (event) => state.gaps.push(...[missedSince(event) ?? []].flat());
  return Object.assign(
    state,
    connectTap({ http: [] }, () => state.isAlive, listen),
  );
}

function at(time: number, ...events) {
  vi.setSystemTime(time);
  for (const event of events) tap.emit(event);
}

test.each([
  ['nothing', () => {}, []],
  ['an unrelated request', () => at(5000, sent(2), { type: 'unrelated', id: 2 }), []],
  ['a bet', () => at(5000, sent(2), answered(2)), [5000]],
  ['what the old recorder had not delivered', (old) => old.reportLoss(), [2000]],
])('between two recorders %s is lost', (_, meanwhile, gaps) => {
  const old = recorder();
  at(2000, sent(1), answered(1));
  old.isAlive = false;
  meanwhile(old);
  at(9000);
  const next = recorder();
  at(9500, sent(3), answered(3));
  next.isAlive = false;
  expect([old.gaps, next.gaps, recorder().gaps]).toEqual([[], gaps, []]);
});

test('an answer to a request that the old recorder took is a gap', () => {
  const old = recorder();
  at(2000, sent(1));
  old.isAlive = false;
  const next = recorder();
  at(2100, sent(2), answered(1), answered(2));
  expect(next.gaps).toEqual([2000]);
});

test("with the first release's tap, the gap starts at the update and not at the last bet before it", () => {
  expect(watchHandover(8000)({ type: 'welcome', late: false, since: 2000 })).toBe(8000);
});
