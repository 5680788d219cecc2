import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, launch, readBody } from '../harness/index.mjs';

/** The last part of the path says how to answer. All of them pass Stake's filter. */
async function request(incoming, response) {
  const how = incoming.url.split('/').at(-2);
  if (!incoming.url.startsWith('/_api'))
    return response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`<!doctype html><meta charset=utf-8><script>${observe}</script>`);
  const body = await readBody(incoming);
  if (how === 'drop') return incoming.socket.destroy();
  if (how === 'silent') return;
  response.writeHead(how === 'error' ? 500 : 200, {
    'content-type': 'application/json',
    'x-content-type-options': 'nosniff',
  });
  if (how === 'garbled') return response.end('{');
  if (how === 'huge') return response.end(`"${'x'.repeat(3_000_000)}"`);
  response.write('{"echo":');
  if (how === 'cut') setTimeout(() => incoming.socket.destroy(), 100);
  else if (how !== 'endless') setTimeout(() => response.end(`${JSON.stringify(body)}}`), 50);
}
const site = {
  request,
  socket: (socket) => socket.on('message', (data, binary) => socket.send(data, { binary })),
};

/** Runs in the page, and gives all that it can observe. */
async function observe() {
  const seen = {};
  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(reason.name));
  const at = (how) => `/_api/casino/${how}/bet`;
  const post = (how, more) => fetch(at(how), { method: 'POST', body: 'é', ...more });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const note = async (name, act) => {
    seen[name] = await Promise.race([
      (async () => act())().catch((error) => `threw ${error.name}`),
      pause(5000).then(() => 'hung'),
    ]);
  };
  const xhr = (how, prepare, after) =>
    new Promise((resolve) => {
      const one = new XMLHttpRequest();
      const events = [];
      for (const type of ['load', 'error', 'abort', 'timeout'])
        one.addEventListener(type, () => events.push(type));
      one.onloadend = () =>
        resolve([events, one.status, one.response?.byteLength ?? one.response?.size ?? one.response]);
      one.open('POST', at(how));
      prepare?.(one);
      one.send('é');
      after?.(one);
    });
  const afterFirstPart = async (act) => {
    const control = new AbortController();
    const reader = (await post('endless', { signal: control.signal })).body.getReader();
    const first = new TextDecoder().decode((await reader.read()).value);
    await act(reader, control);
    return [
      first,
      await reader.read().then(
        ({ done }) => done,
        (error) => error.name,
      ),
    ];
  };

  await note('whole', async () => {
    const response = await post('plain');
    return [
      response.bodyUsed,
      response.body.locked,
      response.type,
      new URL(response.url).pathname,
      await response.json(),
      response.bodyUsed,
    ];
  });
  await note('request object', async () => {
    const one = new Request(at('plain'), { method: 'POST', body: 'inside' });
    return [await (await fetch(one)).json(), one.bodyUsed];
  });
  await note(
    'byte reader',
    async () =>
      (await (await post('plain')).body.getReader({ mode: 'byob' }).read(new Uint8Array(3))).value.length,
  );
  await note('huge', async () => (await (await post('huge')).text()).length);
  await note('error', async () => (await post('error')).status);
  await note('dropped', () => post('drop'));
  await note('cut', async () => (await post('cut')).text());
  await note('aborted early', () => post('silent', { signal: AbortSignal.timeout(100) }));
  await note('aborted in mid-stream', () => afterFirstPart((_, control) => control.abort()));
  await note('cancelled in mid-stream', () => afterFirstPart((reader) => reader.cancel()));
  await note('bad address', () => fetch('http://['));
  await note('ignored rejection', () => void post('drop'));
  for (const type of ['', 'json', 'arraybuffer', 'blob'])
    await note(`xhr ${type}`, () => xhr('plain', (one) => Object.assign(one, { responseType: type })));
  for (const how of ['plain', 'cut', 'garbled'])
    await note(`xhr ${how}, made json once it was sent`, async () => {
      let one;
      const ended = await xhr(how, undefined, (sent) => {
        one = Object.assign(sent, { responseType: 'json' });
        one.responseType = 'nonsense';
        seen.early = one.response;
      });
      await note(`its ${how} text`, () => one.responseText);
      return [ended, one.responseType];
    });
  await note('xhr made text again', () =>
    xhr(
      'plain',
      (one) => Object.assign(one, { responseType: 'json' }),
      (one) => Object.assign(one, { responseType: 'text' }),
    ),
  );
  await note('xhr dropped', () => xhr('drop'));
  await note('xhr aborted', () => xhr('silent', undefined, (one) => one.abort()));
  await note('xhr not opened', () => new XMLHttpRequest().send());
  await note('socket', async () => {
    class Own extends WebSocket {}
    const socket = new Own(`wss://${location.host}/`);
    await new Promise((resolve) => socket.addEventListener('open', resolve));
    socket.send('activeServerSeed');
    const { data } = await new Promise((resolve) => socket.addEventListener('message', resolve));
    return [
      data,
      socket instanceof Own,
      socket instanceof WebSocket,
      WebSocket.prototype.constructor === WebSocket,
      WebSocket.OPEN,
    ];
  });
  await note('bad socket', () => new WebSocket('nonsense://'));
  await note('functions', () =>
    [fetch, WebSocket, XMLHttpRequest, XMLHttpRequest.prototype.open].map((one) => [
      one.name,
      one.length,
      String(one).includes('[native code]'),
    ]),
  );
  await pause(200);
  return { seen, errors, globals: Object.keys(window).sort(), markup: document.documentElement.outerHTML };
}

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  beforeAll(async () => {
    witness = await launch(name, { sites: { 'stake.com': site, 'untapped.test': site } });
  });
  afterAll(() => witness?.close());

  test('a page observes the same with the tap as without it', async () => {
    const run = async (host) => {
      const page = await witness.open(`https://${host}/`);
      const probe = () => !document.dispatchEvent(new Event('fair-witness:probe', { cancelable: true }));
      return [await page.evaluate(probe), await page.evaluate('observe()')];
    };
    const [[bare, expected], [tapped, observed]] = [await run('untapped.test'), await run('stake.com')];
    expect([bare, tapped, expected.seen.whole[4]]).toEqual([false, true, { echo: 'é' }]);
    expect(observed).toEqual(expected);
  });
});
