import { entry, harOf } from './har.ts';

/** A script of `crash.mjs` as Chromium would export it. */
export function harOfScript({ wire, steps, startsAt = Date.UTC(2025, 0, 1) }): string {
  const page = wire.url;
  const [entries, pages] = [[], []];
  let [at, sentAt, frames] = [startsAt, 0, []];
  const add = (fields) => entry({ at, page, pageref: pages.at(-1).id, ...fields });
  for (const { type, route, request, reply, sent, data, ms = 30 } of [{ type: 'reload' }, ...steps]) {
    at += ms;
    if (type === 'reload') {
      pages.push({ id: `page_${pages.length}`, title: page, startedDateTime: new Date(at).toISOString() });
      entries.push(add({ url: page, page: undefined, type: 'document' }));
      at += 250;
    }
    if (type === 'reload' || type === 'reconnect') {
      frames = [];
      const url = `${new URL(page).origin.replace('http', 'ws')}/socket`;
      entries.push({ ...add({ url, status: 101, type: 'websocket' }), _webSocketMessages: frames });
    } else if (type === 'frame') {
      const content =
        typeof data === 'string' ? { opcode: 1, data } : { opcode: 2, data: data.toString('base64') };
      frames.push({ type: sent ? 'send' : 'receive', time: at / 1000, ...content });
    } else if (type === 'request') sentAt = at;
    else if (type === 'reply') {
      const [method, path] = route.split(' ');
      const url = new URL(path, page).href;
      entries.push(
        add({ at: sentAt, time: at - sentAt, method, url, request, body: reply, status: reply ? 200 : 0 }),
      );
    }
  }
  return JSON.stringify(harOf(entries, pages));
}
