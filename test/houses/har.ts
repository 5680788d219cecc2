// Writes a player's script as the HAR that a browser would export of it, with secrets wherever a real one has them.
import { replyFrame, requestFrame } from './frames.ts';

/** Each has `PLANTED` in it, but for those that must keep a form. */
export const SECRETS = {
  token: 'PLANTEDtoken0a1b2c3d4e5f60718293a4b5c6d7e8f9',
  hexToken: 'feedfacecafebeef'.repeat(4),
  cookie: 'PLANTEDcookie77',
  name: 'PLANTEDann',
  email: 'PLANTED@mail.test',
  ip: '203.0.113.77',
  wealth: '918273.645',
};

/** Also in base64, which is how a HAR holds binary frames. */
export function secretsIn(text: string): string[] {
  const decoded = [...text.matchAll(/"data":"([\w+/=]+)"/g)].map(([, data]) =>
    Buffer.from(data, 'base64').toString('latin1'),
  );
  const all = [text, ...decoded].join('\n').toLowerCase();
  return ['PLANTED', ...Object.values(SECRETS)].filter((secret) => all.includes(secret.toLowerCase()));
}

const START = Date.UTC(2025, 0, 1);
const LATENCY_MS = 30;
const asText = (value) => (typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? ''));
const headersOf = (fields) => Object.entries(fields).map(([name, value]) => ({ name, value }));

/** One entry as Chromium writes it. */
export function entry({
  at = START,
  time = LATENCY_MS,
  method = 'GET',
  url,
  page,
  request = '',
  status = 200,
  body = '',
  type = 'fetch',
  pageref = 'page_1',
}) {
  const text = asText(body);
  const isPage = type === 'document';
  return {
    _resourceType: type,
    pageref,
    startedDateTime: new Date(at).toISOString(),
    time,
    request: {
      method,
      url,
      headers: headersOf({
        Accept: isPage ? 'text/html,*/*' : '*/*',
        ...(page && { Referer: page }),
        Cookie: `session=${SECRETS.cookie}`,
        'x-access-token': SECRETS.token,
      }),
      cookies: headersOf({ session: SECRETS.cookie }),
      ...(request !== '' && { postData: { mimeType: 'application/json', text: asText(request) } }),
    },
    response: {
      status,
      headers: headersOf({ 'Set-Cookie': `session=${SECRETS.cookie}` }),
      content: { size: Buffer.byteLength(text), mimeType: isPage ? 'text/html' : 'application/json', text },
    },
    serverIPAddress: SECRETS.ip,
    timings: { send: 0, wait: time, receive: 0 },
  };
}

export const harOf = (entries, pages = []) => ({
  log: { version: '1.2', creator: { name: 'WebInspector', version: '537.36' }, pages, entries },
});

const isPlain = (value) => value?.constructor === Object;
const { token, hexToken, name, email, ip, wealth } = SECRETS;

function planted(value, isReply) {
  if (typeof value === 'string' && value.endsWith('}')) return `${value.slice(0, -1)},csrf:"${token}"}`;
  if (!isPlain(value)) return value;
  const viewer = {
    nick: name,
    contact: email,
    lastIp: ip,
    funds: Number(wealth),
    ticket: hexToken,
    [name]: token,
  };
  return isReply ? { ...value, viewer } : { ...value, csrf: token };
}

/** The same script with secrets in its addresses, bodies and frames. Live play can be given it too. */
export function withSecrets(script) {
  return script.map((step) => {
    if (step.event !== 'exchange') return step;
    const { request, reply } = step;
    if (!request.route) {
      const data = isPlain(reply?.[3])
        ? { 3: { ...reply[3], ...(step.move.do === 'read' && { 9: token }) } }
        : {};
      return {
        ...step,
        request: { ...request, body: { ...request.body, 14: token } },
        reply: reply && { ...reply, ...data, 15: name },
      };
    }
    const route = `${request.route}${request.route.includes('?') ? '&' : '?'}auth=${token}`;
    return { ...step, request: { route, body: planted(request.body, false) }, reply: planted(reply, true) };
  });
}

/** Each tab's loads are pages of their own, as in Chromium. */
export function exportHar({ site, url: page, script }, steps = script) {
  const [entries, pages, tabs] = [[], [], new Map()];
  let [at, ack] = [START, 0];
  function load(name) {
    const tab = { pageref: `page_${pages.length + 1}` };
    pages.push({ id: tab.pageref, title: page, startedDateTime: new Date(at).toISOString() });
    entries.push(entry({ ...tab, at, url: page, type: 'document', body: `<p>${SECRETS.name}</p>` }));
    at += 250;
    tabs.set(name, tab);
    return tab;
  }
  function sendFrames(tab, { request, reply, status, fate }) {
    if (!tab.frames) {
      tab.frames = [];
      const url = `${new URL(page).origin.replace('http', 'ws')}/socket.io/?token=${token}`;
      entries.push({
        ...entry({ ...tab, at, url, page, status: 101, type: 'websocket' }),
        _webSocketMessages: tab.frames,
      });
    }
    const add = (type, after, frame) =>
      tab.frames.push({ type, time: (at + after + 0.2) / 1000, opcode: 2, data: frame.toString('base64') });
    add('send', 0, requestFrame(++ack, request));
    if (fate === 'answered' && !(status >= 500)) add('receive', LATENCY_MS, replyFrame(ack, request, reply));
    else if (fate !== 'silence') tab.frames = undefined;
  }
  function sendRequest({ pageref }, { request, reply, status, fate }) {
    const [method, path] = request.route.split(' ');
    const sent = { pageref, at, method, url: new URL(path, page).href, page, request: request.body ?? '' };
    if (fate === 'answered') entries.push(entry({ ...sent, status, body: site.wrap?.(reply) ?? reply }));
    else if (fate === 'gateway')
      entries.push(entry({ ...sent, status: 502, body: '<html>Bad Gateway</html>' }));
    else entries.push(entry({ ...sent, status: 0, time: fate === 'silence' ? 60_000 : LATENCY_MS }));
  }
  for (const step of steps) {
    if (step.event === 'wait') at += step.ms;
    if (step.event === 'reload') load(step.tab);
    if (step.event !== 'exchange') continue;
    (step.request.route ? sendRequest : sendFrames)(tabs.get(step.tab) ?? load(step.tab), step);
    at += step.fate === 'silence' ? 16_000 : LATENCY_MS + 1;
    if (step.fate === 'reload') load(step.tab);
  }
  return harOf(entries, pages);
}

/** One page, local times, no resource types, no frames, and sorted by another column. */
export function asFirefox({ log }) {
  const entries = log.entries.map(({ _resourceType, _webSocketMessages, startedDateTime, ...rest }) => ({
    ...rest,
    pageref: 'page_1',
    startedDateTime: new Date(Date.parse(startedDateTime) + 7_200_000).toISOString().replace('Z', '+02:00'),
  }));
  return harOf(entries.toReversed(), [{ id: 'page_1', title: 'The casino' }]);
}
