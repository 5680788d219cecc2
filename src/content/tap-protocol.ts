import type { TrafficFilter } from '../sites/adapter.ts';

/**
 * The two worlds talk through DOM events whose detail is JSON text. These three names are fixed; everything
 * else travels under a random name that is agreed before the page's own scripts run.
 */
export const TAP_PROBE = 'fair-witness:probe';
export const TAP_READY = 'fair-witness:ready';
export const TAP_HELLO = 'fair-witness:hello';

export interface Hello {
  channel: string;
  filter: TrafficFilter;
}

/** In characters, or in bytes of a binary frame. Anything longer is not read. */
export const MAX_REPLY = 1 << 20;
export const MAX_REQUEST = 1 << 16;

export type TapEvent =
  /** `late`: the page ran before the tap did. `since`: when an earlier recorder last took an event. */
  | { type: 'welcome'; late: boolean; since?: number }
  | { type: 'ping' }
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
