import { shadowRootsIn } from '../sites/toolkit/labels/flat-tree.ts';
import type { KnownLabels } from './known-labels.ts';

/** A page that changes in this many separate turns within a second costs less to sweep than to follow. */
const BUSY_TURNS = 100;
const SWEEP_FOR_MS = 10_000;
/** Requests that come closer together than this keep a page busy themselves. */
const LONE_REQUEST_MS = 2000;
/** Sweeping takes at most this share of the time. */
const SWEEP_SHARE = 1 / 500;
/** An element can get its shadow root at any time, and no observer tells of that. So they are searched for too. */
const ROOT_SEARCH_MS = { least: 250, most: 2000 };
const CHANGES = { childList: true, characterData: true, subtree: true };

/** Finds new labels: by following the page's changes or, while it is very busy, by sweeping it now and then. */
export class LabelSearch {
  readonly #labels: KnownLabels;
  readonly #onFound: () => void;
  readonly #observer = new MutationObserver((records) => this.#onChanges(records));
  #turns = { since: 0, count: 0 };
  /** Set while the changes are not followed. */
  #sweeping?: { until: number; nextAt: number };
  #followedRoots = new WeakSet<ShadowRoot>();
  #nextRootSearch = 0;
  #lastRequest = Number.NEGATIVE_INFINITY;

  constructor(labels: KnownLabels, onFound: () => void) {
    this.#labels = labels;
    this.#onFound = onFound;
  }

  /** The page is very busy, and not with the player's doing. */
  get isSweeping(): boolean {
    return this.#sweeping !== undefined;
  }

  /**
   * A page that is busy with bets is followed all the same: its dialog may be open only between two of them. One that
   * is busy with a feed is only swept ahead of a lone request.
   */
  noteTraffic(): boolean {
    const [last, now] = [this.#lastRequest, performance.now()];
    this.#lastRequest = now;
    this.#turns.count = 0;
    if (this.#sweeping) this.#sweeping.nextAt = 0;
    return this.catchUp(now - last < LONE_REQUEST_MS);
  }

  /** Returns whether it found a label. */
  follow(): boolean {
    this.#sweeping = undefined;
    this.#observer.observe(document, CHANGES);
    const found = !!document.documentElement && this.#labels.note(document.documentElement);
    return this.#searchRoots(true) || found;
  }

  stop(): void {
    this.#observer.disconnect();
    this.#followedRoots = new WeakSet();
  }

  /** Looks at what has changed, and returns whether it found a label. A player's action ends the sweeping. */
  catchUp(hasActed = false): boolean {
    const found = this.#readChanges(hasActed);
    return (performance.now() >= this.#nextRootSearch && this.#searchRoots()) || found;
  }

  #searchRoots(isAdded = false): boolean {
    const now = performance.now();
    const found = this.#noteRoots(document, isAdded);
    const { least, most } = ROOT_SEARCH_MS;
    this.#nextRootSearch = now + Math.min(most, least + (performance.now() - now) / SWEEP_SHARE);
    return found;
  }

  #readChanges(hasActed: boolean): boolean {
    const sweeping = this.#sweeping;
    if (!sweeping) return this.#note(this.#observer.takeRecords());
    const now = performance.now();
    if (hasActed || now >= sweeping.until) return this.follow();
    if (now < sweeping.nextAt) return false;
    const found = !!document.documentElement && this.#labels.sweep(document.documentElement);
    sweeping.nextAt = now + Math.min(1000, (performance.now() - now) / SWEEP_SHARE);
    return found;
  }

  #onChanges(records: MutationRecord[]): void {
    const found = this.#note(records);
    const now = performance.now();
    if (found || now - this.#turns.since > 1000) this.#turns = { since: now, count: 0 };
    if (found) this.#onFound();
    if (++this.#turns.count < BUSY_TURNS) return;
    this.#turns.count = 0;
    this.#sweeping = { until: now + SWEEP_FOR_MS, nextAt: 0 };
    this.stop();
  }

  #note(records: MutationRecord[]): boolean {
    let found = false;
    let searched: Node | undefined;
    for (const record of records) {
      // A node is searched as it is now, so what was put into it since needs no search of its own.
      if (searched?.contains(record.target)) continue;
      const added = record.type === 'childList' ? record.addedNodes : [record.target];
      // By index, which spares an iterator for each record.
      for (let index = 0; index < added.length; index++) {
        searched = added[index] as Node;
        found = this.#noteTree(searched) || found;
      }
    }
    return found;
  }

  #noteTree(node: Node): boolean {
    const found = this.#labels.note(node);
    return this.#noteRoots(node, true) || found;
  }

  /** A root that is followed needs no search, unless it `isAdded` to the page again: its labels were then forgotten. */
  #noteRoots(node: Node, isAdded = false): boolean {
    let found = false;
    for (const root of shadowRootsIn(node)) {
      if (!isAdded && this.#followedRoots.has(root)) continue;
      this.#labels.hasShadowRoots = true;
      found = this.#labels.note(root) || found;
      if (this.#sweeping) continue;
      this.#followedRoots.add(root);
      this.#observer.observe(root, CHANGES);
    }
    return found;
  }
}
