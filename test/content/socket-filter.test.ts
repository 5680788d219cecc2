// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { connectTap } from '../../src/content/tap-client.ts';
import { GenericAdapter } from '../../src/sites/generic/adapter.ts';

class Socket {
  readyState = 1;
  listeners = {};
  addEventListener(type, listener) {
    this.listeners[type] = listener;
  }
  send() {}
}

test('at an unlisted site, a feed leaves the page only while an answer is awaited, and seeds always do', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', Socket);
  const { openLink } = await import('../../src/content/page-world/link.ts');
  const { tapSockets } = await import('../../src/content/page-world/tap-sockets.ts');
  const heard = [];
  connectTap(
    new GenericAdapter().filter,
    () => true,
    (event) => heard.push(event.data),
  );
  tapSockets(openLink());
  const socket = new WebSocket('wss://casino.test/');
  const passes = (data) => {
    heard.length = 0;
    socket.listeners.message({ isTrusted: true, data });
    return heard.includes(data);
  };
  const result = '{"roll":12.5,"payout":0}';

  expect([result, '{"serverSeed":"x"}', `["${'a1'.repeat(32)}"]`, '431[{"roll":1}]'].map(passes)).toEqual([
    false,
    true,
    true,
    true,
  ]);
  socket.send('{"type":"ping"}');
  expect(passes(result)).toBe(false);
  socket.send('{"type":"bet","amount":1}');
  vi.advanceTimersByTime(14_000);
  expect(passes(result)).toBe(true);
  vi.advanceTimersByTime(2000);
  expect(passes(result)).toBe(false);
});
