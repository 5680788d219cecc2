// What the tap would have seen of one entry. Browsers leave keys out freely, so each is read on its own.
import { attempt } from '../../core/attempt.ts';
import { isData, MAX_REPLY, MAX_REQUEST } from '../../sites/recording/traffic.ts';
import { type Json, type JsonObject, list, object, text } from '../../sites/toolkit/json.ts';
import { CUT } from './long-strings.ts';

export type LostBody = 'body-missing' | 'body-cut';

export interface HarExchange {
  type: 'exchange';
  at: number;
  took: number;
  method: string;
  url: string;
  request: string;
  /** 0 if no answer came. */
  status: number;
  body: string;
  lost?: LostBody;
}

/** A binary frame has one character a byte. */
export interface HarFrame {
  type: 'frame';
  at: number;
  socket: number;
  sent: boolean;
  binary: boolean;
  data: string;
}

/** What an entry says of the page that it came from. */
export interface Sender {
  pageref?: string;
  page?: string;
  /** A service worker answered, and may have sent a copy that is an entry of its own. */
  viaWorker?: boolean;
}

export type Entry = Sender &
  (
    | HarExchange
    | { type: 'load'; at: number; url: string }
    | { type: 'socket'; at: number; url: string; socket: number }
  );

const NOT_TAPPED =
  /^(document|i?frame|script|style(sheet)?|image|media|audio|video|font|manifest|ping|preflight|prefetch|eventsource|texttrack|track|csp.*|report)$/i;
const REDIRECTS = [301, 302, 303, 307, 308];
const NOT_MODIFIED = 304;
/** Firefox may give no timings. Requests sent within this long of each other then count as out together. */
const USUAL_MS = 20;
/** Firefox cuts a body at about 1 MiB, and may give that as its size. */
const NEAR_CUT = 1_000_000;

const numberIn = (value: Json): number | undefined => (typeof value === 'number' ? value : undefined);
const isTime = (at: number): boolean => at >= 0 && at < 8e15;

/** An address on the web, without what no adapter reads: a user's name, a password or a fragment. */
export function addressIn(value: Json): string | undefined {
  if (typeof value !== 'string' || value.length > MAX_REQUEST || !URL.canParse(value)) return undefined;
  const { protocol, origin, pathname, search } = new URL(value);
  return /^(http|ws)s?:$/.test(protocol) ? origin + pathname + search : undefined;
}

const charactersOf = (base64: string): string | undefined => attempt(() => atob(base64));
const isJson = (body: string): boolean => attempt((): unknown => JSON.parse(body)) !== undefined;

export function bytesOf(characters: string): Uint8Array {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

function decoded({ text: body, encoding }: JsonObject): string | undefined {
  if (typeof body !== 'string' || encoding !== 'base64') return text(body)?.replace(/^\uFEFF/, '');
  const characters = charactersOf(body) ?? charactersOf(body.slice(0, body.length - (body.length % 4)));
  return characters === undefined ? undefined : new TextDecoder().decode(bytesOf(characters));
}

/** A body that is too long to read is empty, as it is in live play. */
function replyOf(content: JsonObject): Pick<HarExchange, 'body' | 'lost'> {
  const [body, size] = [decoded(content), numberIn(content.size)];
  if (text(content.text)?.endsWith(CUT) || (body ?? '').length > MAX_REPLY) return { body: '' };
  if (!body) {
    const isEmpty =
      body === '' ? !size : size === 0 && !content.comment && !/json/.test(String(content.mimeType));
    return isEmpty ? { body: '' } : { body: '', lost: 'body-missing' };
  }
  const bytes = new TextEncoder().encode(body).length;
  const mayBeCut = (size ?? 0) > bytes || bytes > NEAR_CUT;
  return mayBeCut && /^\s*[[{]/.test(body) && !isJson(body) ? { body: '', lost: 'body-cut' } : { body };
}

function requestOf(postData: JsonObject): string {
  if (/multipart/i.test(String(postData.mimeType))) return '';
  const fields = list(postData.params).map((field) =>
    [object(field).name, object(field).value ?? ''].map(String),
  );
  const body = decoded(postData) || new URLSearchParams(fields).toString();
  return body.length > MAX_REQUEST ? '' : body;
}

/** `Origin` is always right, and `Referer` may add the path. Both are the frame's, as the recorder's address is. */
function pageOf(entry: JsonObject, header: (name: string) => Json): string | undefined {
  const [origin, referer] = [addressIn(header('origin')), addressIn(header('referer'))];
  return addressIn(entry._page) ?? (referer?.startsWith(origin ?? '') ? referer : origin);
}

/** Nothing for what the tap never sees, such as an image or a preflight. */
export function readEntry(entry: JsonObject, index: number): Entry | undefined {
  const [request, response] = [object(entry.request), object(entry.response)];
  const [url, at] = [addressIn(request.url), Date.parse(String(entry.startedDateTime))];
  if (!url || !isTime(at)) return undefined;
  const header = (name: string) =>
    object(list(request.headers).find((one) => String(object(one).name).toLowerCase() === name)).value;
  const content = object(response.content);
  const method = (text(request.method) ?? 'GET').slice(0, 20).toUpperCase();
  const stated = Math.max(0, Math.floor(numberIn(response.status) ?? 0));
  // The page is given the stored reply in place of a 304, and only the end of a redirection.
  const status = stated === NOT_MODIFIED ? 200 : stated;
  const pageref = text(entry.pageref)?.slice(0, 100);
  const page = pageOf(entry, header);
  if (url.startsWith('ws') || status === 101 || Array.isArray(entry._webSocketMessages))
    return { type: 'socket', at, url, socket: index, pageref, page };
  if (method === 'OPTIONS' || REDIRECTS.includes(status)) return undefined;

  const isHtml = method === 'GET' && /^text\/html/.test(String(header('accept') ?? content.mimeType));
  const kind = text(entry._resourceType) ?? text(header('sec-fetch-dest')) ?? (isHtml ? 'document' : '');
  if (/^(document|i?frame)$/i.test(kind))
    return status === 0 ? undefined : { type: 'load', at, url, pageref };
  if (NOT_TAPPED.test(kind) || !isData(text(content.mimeType) ?? '')) return undefined;

  const time = numberIn(entry.time) ?? 0;
  const hasBody = status >= 200 && status !== 204 && method !== 'HEAD';
  const reply = hasBody ? replyOf(content) : { body: '' };
  return {
    type: 'exchange',
    at,
    took: time > 0 && isTime(at + time) ? Math.floor(time) : USUAL_MS,
    method,
    url,
    request: requestOf(object(request.postData)),
    status,
    // An error's status says enough without its body.
    ...(status < 300 ? reply : { body: reply.body }),
    pageref,
    page,
    viaWorker: response._fetchedViaServiceWorker === true || undefined,
  };
}

export function readFrame({ type, time, opcode, data }: JsonObject, socket: number): HarFrame | undefined {
  const at = Math.floor((numberIn(time) ?? Number.NaN) * 1000);
  if ((type !== 'send' && type !== 'receive') || !isTime(at) || typeof data !== 'string') return undefined;
  const binary = opcode !== 1 && opcode !== undefined;
  const content = binary ? charactersOf(data) : data;
  if (!content || content.length > MAX_REPLY || data.endsWith(CUT)) return undefined;
  return { type: 'frame', at, socket, sent: type === 'send', binary, data: content };
}
