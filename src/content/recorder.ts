import type {
  Action,
  Adapter,
  ExchangeReading,
  Frame,
  FrameReading,
  HttpRequest,
  Reading,
} from '../sites/adapter.ts';
import { Answers, unansweredFact } from './answers.ts';
import type { Samples } from './diagnostic.ts';
import type { Departure, Stamper } from './stamper.ts';
import type { TapEvent } from './tap-protocol.ts';
import { Turns } from './turns.ts';

interface Pending {
  /** Set when the request takes its turn. */
  departure?: Departure;
  request?: HttpRequest;
  action?: Action;
  /** The action has been recorded as unanswered. */
  isGivenUp?: boolean;
  fill?: (step: () => void) => void;
}

/** After this long a bet is recorded as unanswered. An answer that still comes is recorded too. */
export const PATIENCE_MS = 15_000;
export const MAX_PENDING = 20_000;
const UNREADABLE: Reading = { seen: [{ kind: 'gap', reason: 'unreadable' }] };

function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** Pairs requests with their answers, has the adapter read them, and hands the facts over in the page's order. */
export class Recorder {
  readonly #adapter: Adapter;
  readonly #stamper: Stamper;
  readonly #samples: Samples;
  readonly #turns = new Turns();
  readonly #answers = new Answers();
  /** By request id, or by socket and the adapter's key. The oldest comes first. */
  readonly #pending = new Map<number | string, Pending>();

  constructor(adapter: Adapter, stamper: Stamper, samples: Samples) {
    this.#adapter = adapter;
    this.#stamper = stamper;
    this.#samples = samples;
  }

  /** `read` runs now, on the page as it is; what it finds waits for its turn. */
  markup(read: () => Reading): void {
    const at = Date.now();
    const reading = attempt(read, {});
    if (!reading.seen?.length && !reading.candidates?.length) return;
    this.#turns.take(() => this.#stamper.stamp(reading, { source: 'markup', at }));
  }

  traffic(event: TapEvent): void {
    const at = Date.now();
    if (event.type === 'sent') {
      const url = attempt(() => new URL(event.url), undefined);
      if (!url) return;
      const pending: Pending = { request: { method: event.method, url, body: '' } };
      this.#track(event.id, pending);
      this.#turns.take(() => {
        pending.departure = this.#stamper.depart(at);
      });
      if (event.body !== undefined) this.#describe(pending, event.body);
    } else if (event.type === 'frame') {
      const data = event.binary ? Uint8Array.from(event.data, (byte) => byte.charCodeAt(0)) : event.data;
      const frame: Frame = { socket: event.socket, direction: event.sent ? 'sent' : 'received', data };
      this.#turns.take(() => this.#frame(frame, at));
    } else if (event.type === 'closed') {
      this.#turns.take(() => this.#closeSocket(event.socket));
    } else if ('id' in event) {
      this.#progress(event, at);
    }
  }

  /** Records the bets that have waited too long. */
  expire(): void {
    const limit = Date.now() - PATIENCE_MS;
    this.#turns.take(() => this.#giveUpOn(({ at }) => at <= limit));
  }

  /** The page is going away, and no answer will come. */
  leave(): void {
    this.#turns.release();
    this.#giveUpOn(() => true);
  }

  #track(key: number | string, pending: Pending): void {
    const [oldest] = this.#pending.size >= MAX_PENDING ? this.#pending.keys() : [];
    if (oldest !== undefined) this.#giveUp(this.#remove(oldest));
    this.#pending.set(key, pending);
  }

  #remove(key: number | string): Pending | undefined {
    const pending = this.#pending.get(key);
    this.#pending.delete(key);
    return pending;
  }

  #describe(pending: Pending, body: string): void {
    const { request } = pending;
    if (!request) return;
    request.body = body;
    this.#turns.take(() => {
      pending.action = attempt(() => this.#adapter.sent?.(request), undefined);
    });
  }

  #progress(event: Exclude<Extract<TapEvent, { id: number }>, { type: 'sent' }>, at: number): void {
    const pending = this.#pending.get(event.id);
    if (!pending) return;
    if (event.type === 'request-body') {
      this.#describe(pending, event.body);
    } else if (event.type === 'answering') {
      pending.fill ??= this.#turns.hold();
    } else {
      const step = () => {
        if (!this.#remove(event.id)) return;
        if (event.type === 'answered') this.#answer(pending, event.status, event.body, at);
        else this.#giveUp(pending);
      };
      if (pending.fill) pending.fill(step);
      else this.#turns.take(step);
    }
  }

  #answer(pending: Pending, status: number, body: string, at: number): void {
    const { request } = pending;
    if (!request) return;
    const exchange = { request, status, body };
    const reading = attempt<ExchangeReading>(() => this.#adapter.traffic(exchange), UNREADABLE);
    // A gateway's error does not say whether the request was carried out.
    const isOpen = (status >= 500 || status === 408) && !reading.refused && !reading.seen?.length;
    if (isOpen) this.#giveUp(pending);
    this.#samples.addExchange(exchange, this.#stampTraffic(reading, at, isOpen ? undefined : pending));
  }

  #frame(frame: Frame, at: number): void {
    const { asks, answers, ...reading } = attempt<FrameReading>(
      () => this.#adapter.frame?.(frame) ?? {},
      UNREADABLE,
    );
    const asked = answers === undefined ? undefined : this.#remove(`${frame.socket} ${answers}`);
    this.#samples.addFrame(frame, this.#stampTraffic(reading, at, asked));
    if (!asks) return;
    this.#track(`${frame.socket} ${asks.key}`, { action: asks.action, departure: this.#stamper.depart(at) });
  }

  #stampTraffic(reading: ExchangeReading, at: number, { action, departure }: Pending = {}): boolean {
    // A bet that is still out when its pair is retired has to be filed with that pair.
    if (departure && reading.seen?.some((fact) => fact.kind === 'rotation')) {
      this.#giveUpOn((sent) => sent.at <= departure.at);
    }
    const seen = [...this.#answers.check(action, reading), ...(reading.seen ?? [])];
    return this.#stamper.stamp({ ...reading, seen }, { source: 'traffic', at, departure });
  }

  #closeSocket(socket: number): void {
    for (const key of this.#pending.keys()) {
      if (String(key).startsWith(`${socket} `)) this.#giveUp(this.#remove(key));
    }
  }

  #giveUpOn(isDue: (departure: Departure) => boolean): void {
    for (const pending of this.#pending.values()) {
      if (pending.departure && isDue(pending.departure)) this.#giveUp(pending);
    }
  }

  #giveUp(pending: Pending | undefined): void {
    if (!pending?.action || pending.isGivenUp) return;
    const { action, departure } = pending;
    const at = Date.now();
    pending.isGivenUp = true;
    this.#stamper.stamp({ seen: [unansweredFact(action)] }, { source: 'traffic', at, departure });
  }
}
