import type { TrafficFilter } from '../sites/adapter.ts';

/**
 * The two worlds talk through DOM events whose detail is JSON text. These three names are fixed; everything
 * else travels under a random name that is agreed before the page's own scripts run.
 */
export const TAP_PROBE = 'fair-witness:probe';
export const TAP_READY = 'fair-witness:ready';
export const TAP_HELLO = 'fair-witness:hello';

/** A recorder that is cut off says under this name that it had not delivered all that it was told. */
export const lossOn = (channel: string): string => `${channel}:lost`;

export interface Hello {
  channel: string;
  filter: TrafficFilter;
}

/** In characters, or in bytes of a binary frame. Anything longer is not read. */
export const MAX_REPLY = 1 << 20;
export const MAX_REQUEST = 1 << 16;

export type TapEvent =
  /**
   * `late`: the page ran before the tap did. `missedSince`: from when traffic went unrecorded after an earlier
   * recorder was cut off. The first release's tap sends `since` instead: when that recorder last took an event.
   */
  | { type: 'welcome'; late: boolean; missedSince?: number; since?: number }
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
