import { fingerprint } from '../../core/fingerprint.ts';
import { GAME_FRAMES, gameFrameAt } from '../../sites/game-frames.ts';
import { siteOfHost } from '../../sites/hosts.ts';
import { InputError } from '../input-error.ts';
import { peek } from '../peek.ts';
import { type Bytes, decodeText, encodingOf } from '../text.ts';
import { addressIn, type Entry, type HarExchange, type HarFrame, readEntry, readFrame } from './entry.ts';
import { parseHar } from './parse.ts';
import { Spool } from './spool.ts';

/** The document whose script made a request. Each would have had a recorder of its own. */
export interface Place {
  /** A listed site's id, or an unlisted site's host. */
  site: string;
  document: string;
  page: string;
  /** Where the request went, or the socket leads. */
  host: string;
}

export type Step = Place & (HarExchange | HarFrame);

/** A HAR's requests and frames by the time that they began. It can be read again. */
export type Steps = () => AsyncIterable<Step>;

export interface HarTraffic {
  steps: Steps;
  /** It has sockets and not one frame, as every export of Firefox's has. */
  lacksFrames: boolean;
  /** It has replies and not one body. */
  lacksBodies: boolean;
}

/** The listed site that an origin is a mirror of. */
export type MirrorOf = (origin: string) => string | undefined;

const ENCODING_BYTES = 1024;
/** Within one millisecond. */
const ORDER = { load: 0, socket: 0.25, frame: 0.5, exchange: 0.75 };

/** Where nothing tells of the page, `api.example.com` is taken to serve `example.com`. */
function siteAbove(host: string): string | undefined {
  const [, above] = /\.(.+\..+)/.exec(host) ?? [];
  return siteOfHost(host) ?? (above && siteAbove(above));
}

/** Tells the documents apart. Chromium names each load of a tab, and Firefox only lists the loads among the requests. */
class Documents {
  /** By `pageref`, and by that with an origin: the latest load. */
  readonly #loads = new Map<string, { url: string; at: number }>();

  constructor(
    private readonly titles: ReadonlyMap<string, string | undefined>,
    private readonly mirrorOf: MirrorOf,
  ) {}

  load({ pageref = '', url, at }: Entry): void {
    this.#loads.set(`${pageref} ${new URL(url).origin}`, { url, at });
    if (!this.titles.get(pageref)) this.#loads.set(pageref, { url, at });
  }

  placeOf({ pageref = '', url: address, page: named }: Entry): Place {
    const url = new URL(address.replace(/^ws/, 'http'));
    const tab = this.titles.get(pageref) ?? this.#loads.get(pageref)?.url;
    const loaded = this.#loads.get(`${pageref} ${url.origin}`)?.url;
    const isOwnPage =
      loaded ?? siteOfHost(url.hostname) ?? GAME_FRAMES.find((frame) => frame.origin === url.origin);
    const { origin, host, hostname, pathname } = new URL(named ?? (isOwnPage ? url : (tab ?? url)));
    const load = this.#loads.get(`${pageref} ${origin}`);
    const whole = load?.url ?? (tab?.startsWith(`${origin}/`) ? tab : origin);
    const listed = (named ?? tab) ? siteOfHost(hostname) : siteAbove(hostname);
    // To another origin, a browser names no more than the page's own.
    const page = origin + (named && pathname !== '/' ? pathname : new URL(whole).pathname);
    const game = gameFrameAt(address) ?? gameFrameAt(page);
    return {
      site: game?.site ?? listed ?? this.mirrorOf(origin) ?? host,
      document: `${pageref} ${origin} ${load?.at}`,
      page: game?.page ?? page,
      host: url.host,
    };
  }
}

/** Two exports of one recording that were joined list a bet twice, to the millisecond. It must not reuse its nonce. */
const printOf = ({ took, url, request, body }: HarExchange): number =>
  fingerprint(`${took} ${url} ${request} ${body}`);

async function* placed(spooled: AsyncIterable<Entry | HarFrame>, documents: Documents): AsyncGenerator<Step> {
  const sockets = new Map<number, Place>();
  let relayed: HarExchange[] = [];
  let sameStart = { at: 0, prints: new Set<number>() };
  for await (const item of spooled) {
    if (item.type === 'load') documents.load(item);
    else if (item.type === 'socket') sockets.set(item.socket, documents.placeOf(item));
    else if (item.type === 'frame') {
      const place = sockets.get(item.socket);
      if (place) yield { ...item, ...place };
    } else {
      relayed = relayed.filter(({ at, took }) => at + took >= item.at);
      if (item.at !== sameStart.at) sameStart = { at: item.at, prints: new Set() };
      const isListedAgain = sameStart.prints.size === sameStart.prints.add(printOf(item)).size;
      const isRelayed =
        !item.viaWorker && relayed.some(({ url, request }) => url === item.url && request === item.request);
      if (item.viaWorker) relayed.push(item);
      if (!isListedAgain && !isRelayed) yield { ...item, ...documents.placeOf(item) };
    }
  }
}

/** Reads a HAR to its end, and keeps what a page's script sent and was answered. */
export async function readTraffic(bytes: Bytes, mirrorOf: MirrorOf = () => undefined): Promise<HarTraffic> {
  const { head, all } = await peek(bytes, ENCODING_BYTES);
  const spool = new Spool<Entry | HarFrame>();
  const titles = new Map<string, string | undefined>();
  const seen = { entries: false, sockets: false, frames: false, bodies: false, losses: false };
  let firstFrameAt = Number.POSITIVE_INFINITY;
  for await (const parts of parseHar(decodeText(all, encodingOf(head)))) {
    for (const { kind, index, value } of parts) {
      if (kind === 'pages') titles.set(String(value.id), addressIn(value.title));
      else if (kind === '_webSocketMessages') {
        const frame = readFrame(value, index);
        seen.frames = true;
        firstFrameAt = Math.min(firstFrameAt, frame?.at ?? firstFrameAt);
        if (frame) await spool.add(frame.at + ORDER.frame, frame);
      } else {
        const entry = readEntry(value, index);
        seen.entries = true;
        if (entry?.type === 'socket') seen.sockets = true;
        if (entry?.type === 'exchange' && entry.body) seen.bodies = true;
        if (entry?.type === 'exchange' && entry.lost === 'body-missing') seen.losses = true;
        if (entry) await spool.add(Math.min(entry.at, firstFrameAt) + ORDER[entry.type], entry);
        firstFrameAt = Number.POSITIVE_INFINITY;
      }
    }
  }
  if (!seen.entries)
    throw new InputError(
      'The HAR has no entries. Open the Network panel first, then reload the page and play.',
    );
  return {
    steps: () => placed(spool.read(), new Documents(titles, mirrorOf)),
    lacksFrames: seen.sockets && !seen.frames,
    lacksBodies: seen.losses && !seen.bodies,
  };
}
