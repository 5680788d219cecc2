import { createLRU } from 'lru.min';
import type { Arrival } from '../../core/journal/admit.ts';
import { firstWhere } from '../../core/journal/ranges.ts';
import type { Adapter } from '../../sites/adapter.ts';
import { createAdapter } from '../../sites/adapters.ts';
import { arrivalsOf } from '../../sites/recording/arrivals.ts';
import { PATIENCE_MS, Recorder } from '../../sites/recording/recorder.ts';
import { type Candidate, type OutboxEntry, Sequencer } from '../../sites/recording/sequencer.ts';
import {
  type CompiledFilter,
  compileFilter,
  FILTERED_BYTES,
  type TrafficEvent,
} from '../../sites/recording/traffic.ts';
import type { HarExchange, HarFrame } from './entry.ts';
import type { Place, Step } from './traffic.ts';

export interface Delivery {
  head: { recorder: string; origin: string; site: string; adapterVersion: number };
  arrivals: Arrival[];
  /** The step that gave them. Each that passes its adapter's filter is delivered, also if it gave nothing. */
  step?: Step;
}

type Deliver = (delivery: Delivery) => void;

const MAX_DOCUMENTS = 32;
/** In characters. Beyond it the answer that is due first comes early. */
const MAX_IN_FLIGHT = 32_000_000;
const OVERHEAD = 2000;

/** What is to happen later, such as a request's answer. */
interface Due {
  at: number;
  weight: number;
  run(): void;
}

/** What the tap and the content script are to a live page. */
class Document {
  readonly #adapter: Adapter;
  readonly #filter: CompiledFilter;
  readonly #sequencer: Sequencer;
  readonly #recorder: Recorder;
  readonly #head: Delivery['head'];
  readonly #entries: OutboxEntry[] = [];
  #page = '';
  #requests = 0;
  #lastLook = 0;

  constructor(
    { site, page }: Place,
    recorder: string,
    private readonly now: () => number,
    private readonly deliver: Deliver,
    /** The hosts whose replies have told any document something. */
    private readonly tellingHosts: Set<string>,
  ) {
    this.#adapter = createAdapter(site);
    this.#filter = compileFilter(this.#adapter.filter);
    this.#sequencer = new Sequencer({ isFull: false, add: (entry) => this.#entries.push(entry) });
    this.#recorder = new Recorder(this.#adapter, this.#sequencer, undefined, now);
    this.#recorder.watchCrowd(this.#filter.setCrowd);
    this.#head = { recorder, origin: new URL(page).origin, site, adapterVersion: this.#adapter.version };
  }

  visit(page: string): void {
    if (page !== this.#page) this.#adapter.visit?.(new URL(page));
    this.#page = page;
  }

  send(step: Place & HarExchange): Due[] {
    const { method, url, request, status, body, lost } = step;
    const passes = this.#filter.forPath(new URL(url).pathname);
    if (!passes) return [];
    const id = ++this.#requests;
    this.#emit({ type: 'sent', id, method, url, body: request });
    const run = () => {
      if (status !== 0 && !passes(request, body)) this.#emit({ type: 'unrelated', id });
      else if (status === 0 || lost) this.#emit({ type: 'failed', id });
      else this.#emit({ type: 'answered', id, status, body });
      // The page had its answer, and the seeds may have changed with it.
      const mayHaveTold = step.host === new URL(step.page).host || this.tellingHosts.has(step.host);
      if (lost && passes(request, body) && (mayHaveTold || this.#entries.length > 0)) {
        const gap = { kind: 'gap', reason: 'not-recording', body: lost, since: step.at } as const;
        this.#sequencer.record({ seen: [gap] }, { source: 'traffic', at: this.now() });
      }
      this.#handOver(step);
    };
    const answer = { at: step.at + step.took, weight: request.length + body.length + OVERHEAD, run };
    return step.took > PATIENCE_MS ? [...this.#endOfPatience(step), answer] : [answer];
  }

  frame(step: Place & HarFrame): Due[] {
    const { socket, sent, binary, data, at } = step;
    const passes = binary
      ? this.#filter.passesBinary?.(data.slice(0, FILTERED_BYTES))
      : this.#filter.passesText(data, sent, at);
    if (!passes) return [];
    this.#emit({ type: 'frame', socket, sent, binary, data });
    this.#handOver(step);
    return sent ? this.#endOfPatience(step) : [];
  }

  leave(): void {
    this.#recorder.leave();
    this.#handOver();
  }

  /** A live page looks once a second for bets that have waited too long. */
  #endOfPatience({ at: sentAt }: Step): Due[] {
    const at = Math.ceil((sentAt + PATIENCE_MS) / 1000) * 1000;
    if (at === this.#lastLook) return [];
    this.#lastLook = at;
    const run = () => {
      this.#recorder.expire();
      this.#handOver();
    };
    return [{ at, weight: 0, run }];
  }

  #emit(event: TrafficEvent): void {
    this.#filter.follow(event, this.now());
    this.#recorder.traffic(event);
  }

  #handOver(step?: Step): void {
    const entries = this.#entries.splice(0);
    if (step && entries.length > 0) this.tellingHosts.add(step.host);
    const items = entries.filter((entry) => 'kind' in entry);
    const candidates = entries.filter((entry): entry is Candidate => !('kind' in entry));
    this.deliver({ head: this.#head, arrivals: arrivalsOf(items, candidates, this.now()), step });
  }
}

/** Plays a HAR's steps to the adapters and recorders of live play, under the HAR's own clock. */
export class Replay {
  readonly #documents = createLRU<string, Document>({
    max: MAX_DOCUMENTS,
    onEviction: (_, document) => document.leave(),
  });
  /** The first due comes last. */
  readonly #due: Due[] = [];
  readonly #tellingHosts = new Set<string>();
  #inFlight = 0;
  #now = 0;
  #opened = 0;

  constructor(private readonly deliver: Deliver) {}

  take(step: Step): void {
    this.#runUntil(step.at);
    this.#now = Math.max(this.#now, step.at);
    const document = this.#documentOf(step);
    document.visit(step.page);
    for (const due of step.type === 'frame' ? document.frame(step) : document.send(step)) {
      const place = firstWhere(0, this.#due.length, (index) => (this.#due[index]?.at ?? 0) <= due.at);
      this.#due.splice(place, 0, due);
      this.#inFlight += due.weight;
    }
  }

  finish(): void {
    this.#runUntil(Number.POSITIVE_INFINITY);
    for (const document of this.#documents.values()) document.leave();
  }

  #documentOf(place: Place): Document {
    const known = this.#documents.get(place.document);
    if (known) return known;
    const opened = new Document(
      place,
      `har-${++this.#opened}`,
      () => this.#now,
      this.deliver,
      this.#tellingHosts,
    );
    this.#documents.set(place.document, opened);
    return opened;
  }

  #runUntil(time: number): void {
    for (let next = this.#due.at(-1); next; next = this.#due.at(-1)) {
      if (next.at > time && this.#inFlight <= MAX_IN_FLIGHT) return;
      this.#due.pop();
      this.#inFlight -= next.weight;
      this.#now = Math.max(this.#now, Math.min(next.at, time));
      next.run();
    }
  }
}

export async function replay(steps: AsyncIterable<Step>, deliver: Deliver): Promise<void> {
  const played = new Replay(deliver);
  for await (const step of steps) played.take(step);
  played.finish();
}
