// What a recorder is told of a page's traffic, by the tap or from a HAR. It runs in the page's world too, so it
// imports only types.
import type { Crowd, TrafficFilter } from '../adapter.ts';

/** In characters, or in bytes of a binary frame. Anything longer is not read. */
export const MAX_REPLY = 1 << 20;
export const MAX_REQUEST = 1 << 16;

export type TrafficEvent =
  /** `body` is absent when it has to be read first; it then follows in `request-body`. */
  | { type: 'sent'; id: number; method: string; url: string; body?: string }
  | { type: 'request-body'; id: number; body: string }
  /** The reply has begun, and the page is about to learn of it. */
  | { type: 'answering'; id: number }
  | { type: 'answered'; id: number; status: number; body: string }
  | { type: 'unrelated'; id: number }
  | { type: 'failed'; id: number }
  /** A binary frame has one character a byte. */
  | { type: 'frame'; socket: number; sent: boolean; binary: boolean; data: string }
  | { type: 'closed'; socket: number };

export const FILTERED_BYTES = 64;
const CROWD_CHARACTERS = 200;
const REPLY_WINDOW_MS = 15_000;
const KEEPS_ALIVE = /^.{0,60}(\bp[io]ng\b|heartbeat)/i;
const NOT_DATA = /^(image|audio|video|font)\/|event-stream|text\/css|wasm/;

export const isData = (contentType: string | null): boolean => !NOT_DATA.test(contentType ?? '');

function asks(event: TrafficEvent): boolean {
  if (event.type === 'sent') return !/^(GET|HEAD)$/i.test(event.method);
  return event.type === 'frame' && event.sent && !KEEPS_ALIVE.test(event.data);
}

/** An adapter's filter at work on one document. */
export interface CompiledFilter {
  /** Nothing if the request does not pass. Otherwise, the test that it and its reply have yet to pass. */
  forPath(path: string): ((request: string, reply: string) => boolean) | undefined;
  passesText(data: string, sent: boolean, now: number): boolean;
  /** Takes the first `FILTERED_BYTES` of a frame. Absent if none passes. */
  passesBinary?(start: string): boolean;
  setCrowd(crowd: Crowd): void;
  /** Takes all that passed, to know when the page awaits an answer. */
  follow(event: TrafficEvent, now: number): void;
}

export function compileFilter(filter: TrafficFilter): CompiledFilter {
  const optional = (source?: string) => (source === undefined ? undefined : new RegExp(source, 'i'));
  const http = filter.http.map(({ path, mentions }) => ({
    path: new RegExp(path, 'i'),
    mentions: optional(mentions),
  }));
  const [textFrames, talkFrames] = [optional(filter.textFrames), optional(filter.talkFrames)];
  const binaryFrames = optional(filter.binaryFrames);
  let replyExpectedUntil = 0;
  let crowdFrames: RegExp | undefined;
  let own: string[] = [];
  const isOwn = (data: string) => own.some((mark) => data.includes(mark));
  return {
    forPath(path) {
      const rule = http.find((one) => one.path.test(path));
      const mentions = rule?.mentions;
      return rule && ((request, reply) => !mentions || mentions.test(request) || mentions.test(reply));
    },
    passesText(data, sent, now) {
      if (data.length > MAX_REPLY) return false;
      if (!sent && crowdFrames?.test(data.slice(0, CROWD_CHARACTERS))) return isOwn(data);
      return Boolean(
        ((sent || now < replyExpectedUntil) && talkFrames?.test(data)) || textFrames?.test(data),
      );
    },
    passesBinary:
      binaryFrames && ((start) => (crowdFrames?.test(start) ? isOwn(start) : binaryFrames.test(start))),
    setCrowd(crowd) {
      crowdFrames = optional(crowd.frames || undefined);
      own = crowd.own;
    },
    follow(event, now) {
      if (asks(event)) replyExpectedUntil = now + REPLY_WINDOW_MS;
    },
  };
}
