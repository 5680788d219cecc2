import type { TrafficFilter } from '../sites/adapter.ts';
import type { TrafficEvent } from '../sites/recording/traffic.ts';

/**
 * The two worlds talk through DOM events whose detail is JSON text. These three names are fixed; everything
 * else travels under a random name that is agreed before the page's own scripts run.
 */
export const TAP_PROBE = 'fair-witness:probe';
export const TAP_READY = 'fair-witness:ready';
export const TAP_HELLO = 'fair-witness:hello';

/** A recorder that is cut off says under this name that it had not delivered all that it was told. */
export const lossOn = (channel: string): string => `${channel}:lost`;

/** Under this name a recorder sends its adapter's `Crowd`. */
export const crowdOn = (channel: string): string => `${channel}:crowd`;

export interface Hello {
  channel: string;
  filter: TrafficFilter;
}

export type TapEvent =
  /**
   * `late`: the page ran before the tap did. `missedSince`: from when traffic went unrecorded after an earlier
   * recorder was cut off. The first release's tap sends `since` instead: when that recorder last took an event.
   */
  { type: 'welcome'; late: boolean; missedSince?: number; since?: number } | { type: 'ping' } | TrafficEvent;
