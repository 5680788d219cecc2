import * as v from 'valibot';
import type { Crowd, TrafficFilter } from '../sites/adapter.ts';
import { MAX_REPLY, MAX_REQUEST } from '../sites/recording/traffic.ts';
import { keepListening } from './page-world/lasting.ts';
import { crowdOn, type Hello, lossOn, TAP_HELLO, TAP_READY, type TapEvent } from './tap-protocol.ts';

const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit));

const TapEventSchema = v.variant('type', [
  v.object({
    type: v.literal('sent'),
    id,
    method: text(20),
    url: text(MAX_REQUEST),
    body: v.optional(text(MAX_REQUEST)),
  }),
  v.object({ type: v.picklist(['answering', 'unrelated', 'failed']), id }),
  v.object({ type: v.literal('answered'), id, status: id, body: text(MAX_REPLY) }),
  v.object({
    type: v.literal('frame'),
    socket: id,
    sent: v.boolean(),
    binary: v.boolean(),
    data: text(MAX_REPLY),
  }),
  v.object({ type: v.literal('request-body'), id, body: text(MAX_REQUEST) }),
  v.object({ type: v.literal('closed'), socket: id }),
  v.object({
    type: v.literal('welcome'),
    late: v.boolean(),
    missedSince: v.optional(id),
    since: v.optional(id),
  }),
  v.object({ type: v.literal('ping') }),
]);

/** Escaping can make a character six long. */
const MAX_DETAIL = 6 * MAX_REPLY + 1000;

/** The tap shares its world with the page, so its events are checked like any other input. */
export function readTapEvent(detail: unknown): TapEvent | undefined {
  if (typeof detail !== 'string' || detail.length > MAX_DETAIL) return undefined;
  try {
    return v.parse(TapEventSchema, JSON.parse(detail));
  } catch {
    return undefined;
  }
}

export const randomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** Tells from the tap's events since when a recorder that took over has missed something, if it has. */
export function watchHandover(updatedAt = 0): (event: TapEvent) => number | undefined {
  let welcomedAt = 0;
  let firstRequest = Number.POSITIVE_INFINITY;
  return (event) => {
    if (event.type === 'welcome') {
      welcomedAt = Date.now();
      // The first release's tap does not say whether it had anything to tell, but recording ran until the update.
      return event.since === undefined ? event.missedSince : Math.max(event.since, updatedAt);
    }
    if (event.type === 'sent') firstRequest = Math.min(firstRequest, event.id);
    // Its request went to the earlier recorder, and an answer cannot be read alone.
    const isOrphan = (event.type === 'answered' || event.type === 'failed') && event.id < firstRequest;
    return isOrphan ? welcomedAt : undefined;
  };
}

/**
 * Connects to the tap, whichever of the two loads first. `isAlive` false frees the tap for a successor, which
 * hears of it if `reportLoss` is called.
 */
export function connectTap(
  filter: TrafficFilter,
  isAlive: () => boolean,
  listener: (event: TapEvent, tellCrowd: (crowd: Crowd) => void) => void,
): { reportLoss(): void } {
  const hello: Hello = { channel: randomName(), filter };
  const sayHello = () =>
    document.dispatchEvent(new CustomEvent(TAP_HELLO, { detail: JSON.stringify(hello) }));
  const tellCrowd = (crowd: Crowd) =>
    document.dispatchEvent(new CustomEvent(crowdOn(hello.channel), { detail: JSON.stringify(crowd) }));

  const onMessage = (message: Event) => {
    const event = readTapEvent((message as CustomEvent<unknown>).detail);
    if (!event || !isAlive()) return;
    message.preventDefault();
    // From here on only the page could ask for the channel's name.
    if (event.type === 'welcome') document.removeEventListener(TAP_READY, sayHello);
    listener(event, tellCrowd);
  };
  keepListening(() => document.addEventListener(hello.channel, onMessage));
  document.addEventListener(TAP_READY, sayHello, { once: true });
  sayHello();
  return { reportLoss: () => document.dispatchEvent(new CustomEvent(lossOn(hello.channel))) };
}
