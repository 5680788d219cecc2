import * as v from 'valibot';
import type { Fact, Observation } from '../../core/observation.ts';
import { OutcomeSchema, PlaySchema, SentSchema } from '../../core/play.ts';
import type { AdapterOutput } from '../adapter.ts';
import { OfferRepeats } from './offer-repeats.ts';

/** A string that may be a seed. */
export interface Candidate {
  text: string;
  seq: number;
  source: 'markup' | 'traffic';
  at?: number;
}

export type OutboxEntry = Observation | Candidate;

/** Where and when a request left, to measure its answer against. */
export interface SentMark {
  seq: number;
  at: number;
}

export interface FactContext {
  source: 'markup' | 'traffic';
  at: number;
  sentMark?: SentMark;
}

/** What one reply, or one look at the page, may add. */
const MAX_FACTS = 500;
const MAX_CANDIDATES = 200;
const MAX_TEXT_LENGTH = 4096;
const MAX_CANDIDATE_LENGTH = 1024;
/** Unreadable replies in a row share a gap for this long. */
const GAP_EVERY_MS = 1000;

/** The readers bound single values. The background checks everything again. */
function isWithinLimits(fact: Fact): boolean {
  const isOutOfRange = (value: unknown) =>
    typeof value === 'number'
      ? !Number.isSafeInteger(value) || value < 0
      : typeof value === 'string' && value.length > MAX_TEXT_LENGTH;
  if (Object.entries(fact).some(([key, value]) => key !== 'result' && isOutOfRange(value))) return false;
  if ('sent' in fact && fact.sent && !v.is(SentSchema, fact.sent)) return false;
  if ('params' in fact) return v.is(PlaySchema, fact);
  return !('outcome' in fact) || !fact.outcome || v.is(OutcomeSchema, fact.outcome);
}

/** A bet takes a nonce even if nothing else about it can be trusted. */
function bareRound(fact: Fact): Fact | undefined {
  if (fact.kind !== 'round') return undefined;
  const { kind, id, game, account, scope, continued, inRound } = fact;
  return { kind, id, game: game.slice(0, 64), params: {}, account, scope, continued, inRound };
}

/** Numbers facts in the order given, and lets only valid ones through. */
export class Sequencer {
  /** Since when no bet could be read. */
  unreadableSince: number | undefined;
  readonly #outbox: { isFull: boolean; add(entry: OutboxEntry): void };
  readonly #shownFor: ((game: string) => Fact[]) | undefined;
  readonly #offers = new OfferRepeats();
  #seq = 0;
  #droppedSince: number | undefined;
  #lastGap: { seq: number; at: number } | undefined;

  /** `shownFor` gives what the page advertises for a game. It is recorded just ahead of each bet. */
  constructor(
    outbox: { isFull: boolean; add(entry: OutboxEntry): void },
    shownFor?: (game: string) => Fact[],
  ) {
    this.#outbox = outbox;
    this.#shownFor = shownFor;
  }

  markSent(at: number): SentMark {
    return { seq: this.#seq, at };
  }

  /** Returns whether all of it was readable. */
  record(output: AdapterOutput, context: FactContext): boolean {
    const { seen = [], candidates = [] } = output;
    let readable = seen.length <= MAX_FACTS;
    for (const fact of seen.slice(0, MAX_FACTS)) {
      if (fact.kind === 'round' && !fact.continued)
        for (const shown of this.#shownFor?.(fact.game) ?? [])
          this.#add(shown, { source: 'markup', at: context.at });
      if (fact.kind === 'gap' && fact.reason === 'unreadable') readable = false;
      else if (!this.#add(fact, context)) {
        readable = false;
        const bare = bareRound(fact);
        if (bare) this.#add(bare, context);
      }
    }
    for (const text of candidates.slice(0, MAX_CANDIDATES)) {
      if (text.length > MAX_CANDIDATE_LENGTH || !this.#hasRoom(context.at)) continue;
      this.#outbox.add({ text, seq: this.#seq++, source: context.source, at: context.at });
    }
    if (!readable) this.#markUnreadable(context);
    else if (seen.some((fact) => fact.kind === 'round' && fact.outcome)) this.unreadableSince = undefined;
    return readable;
  }

  /** Closes a stretch in which the outbox was full with a gap. */
  resume(): void {
    const since = this.#droppedSince;
    if (since === undefined || this.#outbox.isFull) return;
    this.#droppedSince = undefined;
    this.#add({ kind: 'gap', reason: 'overflow', since }, { source: 'traffic', at: Date.now() });
  }

  #hasRoom(at: number): boolean {
    this.resume();
    if (this.#outbox.isFull) this.#droppedSince ??= at;
    return this.#droppedSince === undefined;
  }

  #markUnreadable({ source, at }: FactContext): void {
    const last = this.#lastGap;
    const isRun = last?.seq === this.#seq;
    this.unreadableSince ??= at;
    if (isRun && Math.abs(at - last.at) < GAP_EVERY_MS) return;
    this.#add(
      { kind: 'gap', reason: 'unreadable', since: isRun ? Math.min(last.at, at) : undefined },
      { source, at },
    );
    this.#lastGap = { seq: this.#seq, at };
  }

  #add(seen: Fact, { source, at, sentMark }: FactContext): boolean {
    const fact = this.#offers.pass(seen, source, at);
    if (!fact) return true;
    if (!isWithinLimits(fact)) return false;
    if (!this.#hasRoom(at)) return true;
    const took = sentMark && Math.max(0, at - sentMark.at);
    const lag = sentMark && this.#seq - sentMark.seq;
    const numbered = { ...fact, seq: this.#seq, at, source, took: took || undefined, lag: lag || undefined };
    // Through JSON, as one browser sends it, so that absent fields are absent in the other too.
    this.#outbox.add(JSON.parse(JSON.stringify(numbered)));
    this.#seq++;
    return true;
  }
}
