// Pages shorten a hash to `3fa9c1…07be`. Nearly always the whole one is in a reply or in the page's source too.

import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import { CUT_DIGITS, cutHash } from '../../core/schemes/commitment.ts';
import type { FlatJson, Leaf } from '../toolkit/flat-json.ts';
import { hashIn, shortHashIn } from '../toolkit/seed-text.ts';

const MAX_IN_TEXT = 500;

export function isShortFor(short: string, hash: string): boolean {
  const [head = '', tail = ''] = short.split('…');
  return hash.startsWith(head) && hash.endsWith(tail);
}

/** Whether enough of a hash is shown to stand for it. */
export const isLongEnough = (short: string): boolean => short.indexOf('…') >= CUT_DIGITS;

/** What looks like a hash in all that the page was sent. It stays in memory, unless the screen shows its start. */
export class WholeHashes {
  readonly #seen = createLRU<string, true>({ max: 2000 });
  #last: { short: string; whole?: string } | undefined;

  note(text: string): void {
    for (const hex of text.match(/[0-9a-f]{64,}/gi)?.slice(0, MAX_IN_TEXT) ?? []) {
      const hash = hashIn(hex);
      if (hash) this.#seen.set(hash, true);
    }
  }

  /** Undefined also if two fit: the casino could then choose between their seeds. */
  wholeOf(short: string, document: Document): string | undefined {
    if (short !== this.#last?.short) {
      const start = new RegExp(`${short.split('…')[0]}[0-9a-f]+`, 'gi');
      this.note(document.documentElement.innerHTML.match(start)?.join() ?? '');
      this.#last = { short };
    }
    if (!this.#last.whole) {
      const [whole, another] = [...this.#seen.keys()].filter((hash) => isShortFor(short, hash));
      this.#last.whole = another ? undefined : whole;
    }
    return this.#last.whole;
  }
}

/** The cut form of a whole hash, or of one that is shortened and long enough. */
export function cutIn(text: string): string | undefined {
  const short = shortHashIn(text);
  const start = short !== undefined && isLongEnough(short) ? short : hashIn(text);
  return start && cutHash(start);
}

/** At a site whose hashes are kept cut, a reply that has a whole one must not start another pair. */
export function withCutLeaves(body: FlatJson): FlatJson {
  const cut = (leaf: Leaf): Leaf =>
    /\b(hash|hashed|commit\w*)\b/.test(leaf.name)
      ? { ...leaf, value: cutIn(String(leaf.value)) ?? leaf.value }
      : leaf;
  return { ...body, leaves: body.leaves.map(cut) };
}

/** A seed is given for a hash in lists, addresses and windows too. */
export const withCutReveal = (fact: Fact): Fact =>
  fact.kind === 'reveal' && fact.hash ? { ...fact, hash: cutHash(fact.hash) } : fact;
