import { createLRU } from 'lru.min';
import type { Fact } from '../core/observation.ts';
import type { AdapterOutput } from '../sites/adapter.ts';
import type { Pair } from '../sites/toolkit/facts.ts';
import type { SeedPanel } from '../sites/toolkit/labels/read-labels.ts';

/** How long a reading stays the same before it counts as whole. */
const APPEAR_MS = 40;
const CHANGE_MS = 200;
/** A new client seed or a lower counter beside the old hash is usually the first half of a rotation. */
const HALF_ROTATION_MS = 2000;
const ACTION_MS = 10_000;
const MAX_REMEMBERED = 2000;

const keyOf = (pair?: Pair) => JSON.stringify(pair);

function pairOf({ pair: { hash, nextHash, clientSeed, counter } }: SeedPanel): Pair | undefined {
  if (!hash) return undefined;
  return {
    kind: 'pair',
    hash: hash.value,
    nextHash: nextHash?.value,
    clientSeed: clientSeed?.value,
    counter: counter && Number(counter.value),
  };
}

/** Turns repeated readings of a dialog into facts, once each, and never mixes two pairs' values in one. */
export class StablePanel {
  /** `overtaken`: a request has left since it was read, so its counter may be behind. */
  #draft: { pair: Pair; since: number; overtaken?: boolean } | undefined;
  /** The latest stable reading since the dialog appeared, as shown and as recorded. */
  #stable: { shown: Pair; recorded: Pair } | undefined;
  /** Values of the pair before, which may linger: a dialog may show the new hash beside the old 312 bets. */
  #leftOver: Partial<Pair> = {};
  #actedAt = Number.NEGATIVE_INFINITY;
  #reveals = new Map<string, number>();
  readonly #candidates = createLRU<string, true>({ max: MAX_REMEMBERED });

  /** The player clicked or submitted something in the dialog. */
  acted(now: number): void {
    this.#actedAt = now;
  }

  /** `urgent`: a request is leaving, and a hash that is on screen has to be recorded ahead of it. */
  read(panel: SeedPanel, now: number, urgent = false): AdapterOutput {
    return {
      seen: [...this.#readPair(panel, now, urgent), ...this.#readReveals(panel, now)],
      candidates: this.#readCandidates(panel),
    };
  }

  #readPair(panel: SeedPanel, now: number, urgent: boolean): Fact[] {
    const pair = pairOf(panel);
    if (!pair) return this.#close();
    // What the player types is not yet the site's client seed.
    if (panel.pair.clientSeed?.editable && pair.hash === this.#stable?.shown.hash) {
      pair.clientSeed = this.#stable.shown.clientSeed;
    }
    if (keyOf(pair) === keyOf(this.#stable?.shown)) {
      this.#draft = undefined;
      return [];
    }
    if (!this.#draft || keyOf(pair) !== keyOf(this.#draft.pair)) this.#draft = { pair, since: now };
    const isNewHash = pair.hash !== this.#stable?.shown.hash;
    if (urgent && isNewHash) return this.#accept(pair, now);
    this.#draft.overtaken ||= urgent;
    return now - this.#draft.since >= this.#waitFor(pair) ? this.#accept(pair, now) : [];
  }

  #waitFor(pair: Pair): number {
    const before = this.#stable?.recorded;
    if (!before) return APPEAR_MS;
    const differs = (field: 'clientSeed' | 'nextHash') =>
      before[field] !== undefined && before[field] !== pair[field];
    const isHalf =
      differs('clientSeed') || differs('nextHash') || (pair.counter ?? 0) < (before.counter ?? 0);
    return pair.hash === before.hash && isHalf ? HALF_ROTATION_MS : CHANGE_MS;
  }

  /** A dialog that closes before its reading was stable still showed its hash. */
  #close(): Fact[] {
    const draft = this.#draft;
    const facts =
      draft && draft.pair.hash !== this.#stable?.shown.hash ? this.#accept(draft.pair, draft.since) : [];
    this.#draft = undefined;
    this.#stable = undefined;
    this.#leftOver = {};
    return facts;
  }

  #accept(shown: Pair, now: number): Fact[] {
    const before = this.#stable;
    const isNewHash = before !== undefined && before.shown.hash !== shown.hash;
    if (isNewHash) this.#leftOver = { ...before.shown, counter: before.shown.counter || undefined };
    const fresh = <F extends 'nextHash' | 'clientSeed' | 'counter'>(field: F): Pair[F] | undefined => {
      if (this.#leftOver[field] === shown[field]) return undefined;
      this.#leftOver[field] = undefined;
      return shown[field];
    };
    const recorded: Pair = {
      kind: 'pair',
      hash: shown.hash,
      nextHash: fresh('nextHash'),
      clientSeed: fresh('clientSeed'),
      counter: this.#draft?.overtaken ? undefined : fresh('counter'),
    };
    this.#stable = { shown, recorded };
    this.#draft = undefined;
    if (keyOf(recorded) === keyOf(before?.recorded)) return [];
    const isRotation = isNewHash && !recorded.counter && now - this.#actedAt < ACTION_MS;
    if (!isRotation) return [recorded];
    this.#actedAt = Number.NEGATIVE_INFINITY;
    return [{ kind: 'rotation', hash: shown.hash }, recorded];
  }

  #readReveals(panel: SeedPanel, now: number): Fact[] {
    const facts: Fact[] = [];
    const shown = new Map<string, number>();
    for (const { serverSeed, hash } of panel.reveals) {
      const key = `${hash.value} ${serverSeed.value}`;
      const since = shown.get(key) ?? this.#reveals.get(key) ?? now;
      const isDue = now - since >= CHANGE_MS;
      if (isDue) facts.push({ kind: 'reveal', serverSeed: serverSeed.value, hash: hash.value });
      shown.set(key, isDue ? Number.POSITIVE_INFINITY : since);
    }
    this.#reveals = shown;
    return facts;
  }

  #readCandidates({ candidates }: SeedPanel): string[] {
    if (candidates.length === 0) this.#candidates.clear();
    const fresh = candidates.filter((text) => !this.#candidates.has(text));
    for (const text of fresh) this.#candidates.set(text, true);
    return fresh;
  }
}
