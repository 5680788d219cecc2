import { attempt } from '../../core/attempt.ts';
import { isSameData } from '../../core/same-data.ts';
import type {
  Action,
  Adapter,
  AdapterOutput,
  Crowd,
  Exchange,
  ExchangeOutput,
  Frame,
  FrameOutput,
  HttpRequest,
} from '../adapter.ts';
import { UNREADABLE } from '../toolkit/facts.ts';
import { isInconclusive } from '../toolkit/replies.ts';
import { ReplyCheck, unansweredFact } from './reply-check.ts';
import type { SentMark, Sequencer } from './sequencer.ts';
import type { TrafficEvent } from './traffic.ts';
import { Turns } from './turns.ts';

interface Pending {
  /** Set when the request takes its turn. */
  sentMark?: SentMark;
  request?: HttpRequest;
  action?: Action;
  /** The action has been recorded as unanswered. */
  isGivenUp?: boolean;
  fill?: (step: () => void) => void;
}

/** Is shown what the adapter was given, and whether all of it was readable. */
export interface TrafficLog {
  addExchange(exchange: Exchange, readable: boolean): void;
  addFrame(frame: Frame, readable: boolean): void;
}

/** After this long a bet is recorded as unanswered. An answer that still comes is recorded too. */
export const PATIENCE_MS = 15_000;
export const MAX_PENDING = 20_000;

/** Pairs requests with their answers, has the adapter read them, and hands the facts over in the page's order. */
export class Recorder {
  readonly #adapter: Adapter;
  readonly #sequencer: Sequencer;
  readonly #samples: TrafficLog | undefined;
  readonly #now: () => number;
  readonly #turns = new Turns();
  readonly #replies = new ReplyCheck();
  /** By request id, or by socket and the adapter's key. The oldest comes first. */
  readonly #pending = new Map<number | string, Pending>();
  #crowd: Crowd | undefined;
  #onCrowd: ((crowd: Crowd) => void) | undefined;

  constructor(adapter: Adapter, sequencer: Sequencer, samples?: TrafficLog, now = () => Date.now()) {
    this.#adapter = adapter;
    this.#sequencer = sequencer;
    this.#samples = samples;
    this.#now = now;
  }

  /** Tells the traffic's filter of the adapter's crowd, now and whenever it changes. */
  watchCrowd(listener: (crowd: Crowd) => void): void {
    this.#onCrowd = listener;
    this.#crowd = undefined;
    this.#tellCrowd();
  }

  /** `read` runs now, on the page as it is; what it finds waits for its turn. */
  markup(read: () => AdapterOutput): void {
    const at = this.#now();
    const output = attempt(read) ?? {};
    if (!output.seen?.length && !output.candidates?.length) return;
    this.#turns.take(() => this.#sequencer.record(output, { source: 'markup', at }));
  }

  traffic(event: TrafficEvent): void {
    const at = this.#now();
    if (event.type === 'sent') {
      const url = attempt(() => new URL(event.url));
      if (!url) return;
      const pending: Pending = { request: { method: event.method, url, body: '' } };
      this.#track(event.id, pending);
      this.#turns.take(() => {
        pending.sentMark = this.#sequencer.markSent(at);
      });
      if (event.body !== undefined) this.#describe(pending, event.body);
    } else if (event.type === 'frame') {
      const data = event.binary ? Uint8Array.from(event.data, (byte) => byte.charCodeAt(0)) : event.data;
      const frame: Frame = { socket: event.socket, direction: event.sent ? 'sent' : 'received', data, at };
      for (const message of (typeof data === 'string' && this.#adapter.messagesIn?.(data)) || [data])
        this.#turns.take(() => this.#frame({ ...frame, data: message }, at));
    } else if (event.type === 'closed') {
      this.#turns.take(() => this.#closeSocket(event.socket));
    } else {
      this.#progress(event, at);
    }
  }

  /** Records the bets that have waited too long. */
  expire(): void {
    const limit = this.#now() - PATIENCE_MS;
    this.#turns.take(() => this.#giveUpOn(({ at }) => at <= limit));
  }

  /** The page is going away, and no answer will come. */
  leave(): void {
    this.#turns.release();
    this.#giveUpOn(() => true);
  }

  #tellCrowd(): void {
    const { crowd } = this.#adapter;
    if (!crowd || isSameData(crowd, this.#crowd)) return;
    this.#crowd = crowd;
    this.#onCrowd?.(crowd);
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
      pending.action = attempt(() => this.#adapter.sent?.(request));
    });
  }

  #progress(event: Exclude<Extract<TrafficEvent, { id: number }>, { type: 'sent' }>, at: number): void {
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
    const exchange = { request, status, body, at };
    const output: ExchangeOutput = attempt(() => this.#adapter.traffic(exchange)) ?? { seen: [UNREADABLE] };
    const isOpen = isInconclusive(status) && !output.refused && !output.seen?.length;
    if (isOpen) this.#giveUp(pending);
    const readable = this.#recordTraffic(output, at, isOpen ? undefined : pending);
    this.#samples?.addExchange(exchange, readable);
  }

  #frame(frame: Frame, at: number): void {
    const read: FrameOutput = attempt(() => this.#adapter.frame?.(frame) ?? {}) ?? { seen: [UNREADABLE] };
    const { asks, answers, ...output } = read;
    const asked = answers === undefined ? undefined : this.#remove(`${frame.socket} ${answers}`);
    const readable = this.#recordTraffic(output, at, asked);
    this.#samples?.addFrame(frame, readable);
    if (!asks) return;
    this.#track(`${frame.socket} ${asks.key}`, {
      action: asks.action,
      sentMark: this.#sequencer.markSent(at),
    });
  }

  #recordTraffic(output: ExchangeOutput, at: number, { action, sentMark }: Pending = {}): boolean {
    // A bet that is still out when its pair is retired has to be filed with that pair.
    if (sentMark && output.seen?.some((fact) => fact.kind === 'rotation')) {
      this.#giveUpOn((sent) => sent.at <= sentMark.at);
    }
    this.#tellCrowd();
    const seen = [...this.#replies.check(action, output), ...(output.seen ?? [])];
    return this.#sequencer.record({ ...output, seen }, { source: 'traffic', at, sentMark });
  }

  #closeSocket(socket: number): void {
    for (const key of this.#pending.keys()) {
      if (String(key).startsWith(`${socket} `)) this.#giveUp(this.#remove(key));
    }
  }

  #giveUpOn(isDue: (sentMark: SentMark) => boolean): void {
    for (const pending of this.#pending.values()) {
      if (pending.sentMark && isDue(pending.sentMark)) this.#giveUp(pending);
    }
  }

  #giveUp(pending: Pending | undefined): void {
    if (!pending?.action || pending.isGivenUp) return;
    const { action, sentMark } = pending;
    const at = this.#now();
    pending.isGivenUp = true;
    this.#sequencer.record({ seen: [unansweredFact(action)] }, { source: 'traffic', at, sentMark });
  }
}
