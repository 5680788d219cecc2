import type { Observation } from '../core/observation.ts';
import type { Request } from '../platform/messages.ts';

type Candidate = Request<'record'>['candidates'][number];
export type Entry = Observation | Candidate;
export type Parcel = Pick<Request<'record'>, 'items' | 'candidates'>;

/** How many entries may wait for the background. */
export const MAX_WAITING = 30_000;
/** What one message holds. The background's schema is not imported for these, as it would bring in the whole core. */
const PARCEL_ENTRIES = 1000;
const PARCEL_CANDIDATES = 200;
const RETRY_MS = [50, 250, 1000, 3000, 10_000];
/** A background that was stopped in mid-message may never answer it. */
const ANSWER_MS = 20_000;

/** The first entries that fit one message. */
function pack(entries: Entry[], from = 0): Parcel {
  const parcel: Parcel = { items: [], candidates: [] };
  for (const entry of entries.slice(from, from + PARCEL_ENTRIES)) {
    if ('kind' in entry) parcel.items.push(entry);
    else if (parcel.candidates.push(entry) === PARCEL_CANDIDATES) break;
  }
  return parcel;
}

const sizeOf = (parcel: Parcel) => parcel.items.length + parcel.candidates.length;

/** Keeps entries, in order, until the background has them on disk. */
export class Outbox {
  /** Since when every attempt has failed. */
  failingSince: number | undefined;
  readonly #post: (parcel: Parcel) => Promise<unknown>;
  readonly #onRoom: () => void;
  #waiting: Entry[] = [];
  #running = false;

  constructor(post: (parcel: Parcel) => Promise<unknown>, onRoom: () => void) {
    this.#post = post;
    this.#onRoom = onRoom;
  }

  get isFull(): boolean {
    return this.#waiting.length >= MAX_WAITING;
  }

  add(entry: Entry): void {
    this.#waiting.push(entry);
    if (this.#running) return;
    this.#running = true;
    // The facts of one reply leave together, still within the task that brought it.
    queueMicrotask(() => this.#run());
  }

  /** Sends everything without waiting for answers, as the page goes away. A second delivery is harmless. */
  flush(): void {
    for (let from = 0; from < this.#waiting.length; ) {
      const parcel = pack(this.#waiting, from);
      this.#post(parcel).catch(() => {});
      from += sizeOf(parcel);
    }
  }

  #deliver(parcel: Parcel): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), ANSWER_MS);
      const settle = (delivered: boolean) => () => {
        clearTimeout(timer);
        resolve(delivered);
      };
      this.#post(parcel).then(settle(true), settle(false));
    });
  }

  async #run(): Promise<void> {
    let failures = 0;
    while (this.#waiting.length > 0) {
      const parcel = pack(this.#waiting);
      if (await this.#deliver(parcel)) {
        this.#waiting.splice(0, sizeOf(parcel));
        this.failingSince = undefined;
        failures = 0;
        this.#onRoom();
      } else {
        if (failures > 1) this.failingSince ??= Date.now();
        const pause = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    this.#running = false;
  }

  /** Gives up on what waits, when the extension that it was meant for is gone. */
  abandon(): void {
    this.#waiting = [];
  }
}
