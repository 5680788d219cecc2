import { createLRU } from 'lru.min';
import type { Fact, FactOf } from '../../core/observation.ts';
import { commitmentsOf } from '../../core/schemes/commitment.ts';
import { commitsTo } from './commitment.ts';
import { GivenSeeds } from './given-seeds.ts';

/** The seed pair that this document takes to be in use, from its screen and its traffic together. */
export class PairInUse {
  hash: string | undefined;
  clientSeed: string | undefined;
  /** The bets made with it, where the count at the start is known. */
  counter: number | undefined;
  /** The bets seen with it here. */
  bets = 0;
  lastNonce: number | undefined;
  /** Its seed has appeared. */
  revealed = false;
  /** A seed that the site gave for it and that does not fit. It counts only once another hash takes over. */
  offered: { seed: string; namesHash: boolean } | undefined;
  /** Its rotation has been recorded, and the new hash has yet to appear. */
  #isRotated = false;
  readonly given = new GivenSeeds();
  /** Fields that were seen to hold the hash on screen, whatever they are called. */
  readonly hashPaths = new Set<string>();
  /** The client seed that its first reading gave. */
  #firstClientSeed: string | undefined;
  readonly #retired = createLRU<string, true>({ max: 1000 });

  /** Pages go on showing a hash after its time. */
  isRetired(hash: string): boolean {
    return this.#retired.has(hash);
  }

  /** Whether this is the seed of a pair that the document has seen. */
  knows(seed: string): boolean {
    return commitmentsOf(seed).some((hash) => hash === this.hash || this.isRetired(hash));
  }

  /** The client seed, if it has been changed here. Otherwise a bet's own may be one that another tab has set. */
  get changedClientSeed(): string | undefined {
    return this.clientSeed === this.#firstClientSeed ? undefined : this.clientSeed;
  }

  /** The site has answered a rotation without the new hash. */
  retire(sentClientSeed: string | undefined): Fact[] {
    this.#isRotated = this.hash !== undefined;
    return this.#isRotated ? [{ kind: 'rotation', sentClientSeed }] : [];
  }

  /** Makes `hash` the one in use. `rotation` says that the player was seen to ask for it. */
  changeTo(hash: string, rotation?: Omit<FactOf<'rotation'>, 'kind'>): Fact[] {
    const { hash: old, offered } = this;
    if (hash === old) return [];
    const wasRotated = this.#isRotated;
    this.#isRotated = false;
    if (old) this.#retired.set(old, true);
    this.#firstClientSeed = undefined;
    Object.assign(this, {
      hash,
      counter: undefined,
      bets: 0,
      lastNonce: undefined,
      revealed: false,
      offered: undefined,
    });
    const facts: Fact[] = rotation && old && !wasRotated ? [{ kind: 'rotation', ...rotation }] : [];
    // A field named for the seed may hold the new hash, or give away the new seed.
    if (old && offered && offered.seed.toLowerCase() !== hash && !commitsTo(offered.seed, hash)) {
      // Without a hash, the audit weighs whether a rotation elsewhere can have come between.
      if (!offered.namesHash && !rotation && !wasRotated) facts.push({ kind: 'rotation' });
      facts.push({ kind: 'reveal', serverSeed: offered.seed, hash: offered.namesHash ? old : undefined });
    }
    return facts;
  }

  countBet(): void {
    this.bets++;
    if (this.counter !== undefined) this.counter++;
  }

  /** The counter is given only before play: afterwards it would be our own count, passed off as the site's. */
  reading(nextHash?: string): Fact[] {
    const { hash, clientSeed } = this;
    if (hash) this.#firstClientSeed ??= clientSeed;
    return hash
      ? [{ kind: 'pair', hash, nextHash, clientSeed, counter: this.bets === 0 ? this.counter : undefined }]
      : [];
  }
}
