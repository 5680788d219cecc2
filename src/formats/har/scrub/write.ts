import type { HarExchange, HarFrame } from '../entry.ts';
import { Spool } from '../spool.ts';
import type { Place, Step } from '../traffic.ts';

const EMPTY = { httpVersion: 'HTTP/1.1', cookies: [], headers: [], headersSize: -1, bodySize: -1 };

function contentOf({ body, lost }: Pick<HarExchange, 'body' | 'lost'>) {
  const mimeType = 'application/json';
  if (lost) return { size: 2, mimeType, text: lost === 'body-cut' ? '{' : undefined };
  return { size: new TextEncoder().encode(body).length, mimeType, text: body };
}

function entryOf(exchange: Omit<HarExchange, 'type'>, pageref: string, page: string, type: string) {
  const { at, took, method, url, request, status } = exchange;
  const postData = request ? { mimeType: 'text/plain', text: request } : undefined;
  // Less than a millisecond is not the same as no timing.
  const time = took || 0.5;
  return {
    pageref,
    _page: page,
    _resourceType: type,
    startedDateTime: new Date(at).toISOString(),
    time,
    request: { method, url, postData, queryString: [], ...EMPTY },
    response: { status, statusText: '', content: contentOf(exchange), redirectURL: '', ...EMPTY },
    cache: {},
    timings: { send: 0, wait: time, receive: 0 },
  };
}

/** Half a millisecond on, so that seconds give back the same millisecond. */
const messageOf = ({ sent, at, binary, data }: HarFrame) => ({
  type: sent ? 'send' : 'receive',
  time: (at + 0.5) / 1000,
  opcode: binary ? 2 : 1,
  data: binary ? btoa(data) : data,
});

/** A HAR of these steps and nothing else, with a page for each document and a line for each step. */
export async function* writeHar(steps: AsyncIterable<Step>): AsyncGenerator<string> {
  const pages = new Map<
    string,
    { id: string; title: string; startedDateTime: string; pageTimings: object }
  >();
  const pagerefOf = ({ document, page, at }: Step): string => {
    const known = pages.get(document) ?? {
      id: `page_${pages.size + 1}`,
      title: page,
      startedDateTime: new Date(at).toISOString(),
      pageTimings: {},
    };
    pages.set(document, known);
    return known.id;
  };
  const frames = new Spool<Place & HarFrame>();
  let before = '\n';
  yield '{"log":{"version":"1.2","creator":{"name":"fair-witness scrub","version":"1"},"entries":[';
  for await (const step of steps) {
    const pageref = pagerefOf(step);
    if (step.type === 'frame') await frames.add(step.socket, step);
    else {
      yield before + JSON.stringify(entryOf(step, pageref, step.page, 'fetch'));
      before = ',\n';
    }
  }
  let socket: number | undefined;
  for await (const frame of frames.read()) {
    if (frame.socket === socket) yield ',\n';
    else {
      const handshake = {
        at: frame.at,
        took: 0,
        method: 'GET',
        url: `wss://${frame.host}/`,
        request: '',
        status: 101,
        body: '',
      };
      const entry = JSON.stringify(entryOf(handshake, pagerefOf(frame), frame.page, 'websocket'));
      yield `${socket === undefined ? before : ']},\n'}${entry.slice(0, -1)},"_webSocketMessages":[\n`;
    }
    socket = frame.socket;
    yield JSON.stringify(messageOf(frame));
  }
  yield `${socket === undefined ? '' : ']}'}\n],"pages":${JSON.stringify([...pages.values()])}}}\n`;
}
