import type { Request } from '../platform/messages.ts';
import type { OutboxEntry } from '../sites/recording/sequencer.ts';

export type Delivery = Pick<Request<'record'>, 'items' | 'candidates' | 'standing'>;

/** How many entries may wait for the background. */
export const MAX_WAITING = 30_000;
/** What one message holds. The background's schema is not imported for these, as it would bring in the whole core. */
const DELIVERY_ENTRIES = 1000;
const DELIVERY_CANDIDATES = 200;
/**
 * Firefox may drop what a closing tab sends, so a bet does not wait for the answer to the one before. Only under
 * a flood, beyond these, do entries gather for one larger message.
 */
const MAX_IN_FLIGHT = 16;
const MAX_REPEATED = 100;
/** A message is most of what a bet costs the page. After a burst, they leave no more often than this. */
const PACE_MS = 20;
const BURST = 16;
const RETRY_MS = [50, 250, 1000, 3000, 10_000];
/** A background that was stopped in mid-message may never answer it. */
const ANSWER_MS = 20_000;

/** The first entries that fit one message. */
function pack(entries: OutboxEntry[], from = 0): Delivery {
  const delivery: Delivery = { items: [], candidates: [] };
  for (const entry of entries.slice(from, from + DELIVERY_ENTRIES)) {
    if ('kind' in entry) delivery.items.push(entry);
    else if (delivery.candidates.push(entry) === DELIVERY_CANDIDATES) break;
  }
  return delivery;
}

const sizeOf = (delivery: Delivery) => delivery.items.length + delivery.candidates.length;

/** Keeps entries, in order, until the background has them on disk. */
export class Outbox {
  /** Since when every attempt has failed. */
  failingSince: number | undefined;
  readonly #post: (delivery: Delivery) => Promise<unknown>;
  readonly #onRoom: () => void;
  #waiting: OutboxEntry[] = [];
  /** The `seq` of the last entry that is on its way. */
  #sent = -1;
  /** The last reading that the background has answered for. It may have been paused then, or lost it since. */
  #standing: OutboxEntry | undefined;
  #inFlight = 0;
  #failures = 0;
  /** Until when the messages so far would have taken at the steady pace. */
  #paidUntil = 0;
  #pacing: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(post: (delivery: Delivery) => Promise<unknown>, onRoom: () => void) {
    this.#post = post;
    this.#onRoom = onRoom;
  }

  get isFull(): boolean {
    return this.#waiting.length >= MAX_WAITING;
  }

  add(entry: OutboxEntry): void {
    this.#waiting.push(entry);
    // The facts of one reply leave together, still within the task that brought it.
    queueMicrotask(() => this.#sendNext());
  }

  /** Sends everything without waiting for answers, as the page goes away. */
  flush(): void {
    for (let from = 0; from < this.#waiting.length; ) {
      const delivery = pack(this.#waiting, from);
      this.#post({ ...delivery, standing: this.#standing }).catch(() => {});
      from += sizeOf(delivery);
    }
  }

  /** Gives up on what waits, when the extension that it was meant for is gone. Returns whether anything did. */
  abandon(): boolean {
    return this.#waiting.splice(0).length > 0;
  }

  /** Each message starts at the oldest entry not yet on disk, so one that is lost leaves no hole. */
  async #sendNext(): Promise<void> {
    const mayOvertake = this.#inFlight < MAX_IN_FLIGHT && this.#waiting.length <= MAX_REPEATED;
    if (this.#retry !== undefined || this.#pacing !== undefined || (this.#inFlight > 0 && !mayOvertake))
      return;
    const delivery = pack(this.#waiting);
    const last = this.#waiting[sizeOf(delivery) - 1]?.seq ?? -1;
    if (last <= this.#sent || !this.#keepsPace()) return;
    this.#sent = last;
    this.#inFlight++;
    const delivered = await this.#deliver(delivery);
    this.#inFlight--;
    if (delivered) this.#acknowledge(last);
    else this.#retryLater();
    void this.#sendNext();
  }

  #keepsPace(): boolean {
    const now = performance.now();
    if (this.#paidUntil - now < BURST * PACE_MS) {
      this.#paidUntil = Math.max(this.#paidUntil, now) + PACE_MS;
      return true;
    }
    this.#pacing = setTimeout(() => {
      this.#pacing = undefined;
      void this.#sendNext();
    }, PACE_MS);
    return false;
  }

  #deliver(delivery: Delivery): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), ANSWER_MS);
      const settle = (delivered: boolean) => () => {
        clearTimeout(timer);
        resolve(delivered);
      };
      this.#post({ ...delivery, standing: this.#standing }).then(settle(true), settle(false));
    });
  }

  #acknowledge(last: number): void {
    this.#standing =
      this.#waiting.findLast((entry) => entry.seq <= last && 'kind' in entry && entry.kind === 'pair') ??
      this.#standing;
    this.#waiting = this.#waiting.filter(({ seq }) => seq > last);
    this.failingSince = undefined;
    this.#failures = 0;
    this.#onRoom();
  }

  #retryLater(): void {
    if (this.#retry !== undefined) return;
    if (this.#failures > 1) this.failingSince ??= Date.now();
    const pause = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      this.#sent = -1;
      void this.#sendNext();
    }, pause);
  }
}
