import { createLRU } from 'lru.min';
import type { Fact, FactOf } from '../../core/observation.ts';
import { commitmentsOf } from '../../core/schemes/commitment.ts';
import { addIfNew } from './add-if-new.ts';
import { commitsTo, commitsWithOthers, isStandIn } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { SeedFields } from './seed-fields.ts';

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
  /**
   * A seed that the site gave for it and that does not fit. It counts only once another hash takes over.
   * `namesHash`: the reply named this pair's hash beside it.
   */
  unfitSeed: { seed: string; namesHash: boolean } | undefined;
  /** Its rotation has been recorded, and the new hash has yet to appear. */
  #isRotated = false;
  /** The strings that the site has called a server seed. */
  readonly #givenSeeds = createLRU<string, true>({ max: 1000 });
  /** Fields that were seen to hold the hash on screen, whatever they are called. */
  readonly hashPaths = new Set<string>();
  /** The client seed that it was first recorded with. */
  #firstClientSeed: string | undefined;
  readonly #retired = createLRU<string, true>({ max: 1000 });

  /** Pages go on showing a hash after its time. */
  isRetired(hash: string): boolean {
    return this.#retired.has(hash);
  }

  /** Neither in use nor retired. */
  isNew(hash: string | undefined): hash is string {
    return hash !== undefined && hash !== this.hash && !this.isRetired(hash);
  }

  /** Whether this is the seed of a pair that the document has seen. */
  knows(seed: string): boolean {
    return commitmentsOf(seed).some((hash) => hash === this.hash || this.isRetired(hash));
  }

  /** The server seed in a reply, if it is new, fits no hash that is known, and is nothing harmless. */
  unfitSeedIn(exchange: ParsedExchange, { serverSeed, hash: hashes }: SeedFields): string | undefined {
    const hash = this.hash ?? hashes.plain;
    const seed = serverSeed.previous ?? serverSeed.plain;
    if (!seed || !addIfNew(this.#givenSeeds, seed) || !hash || this.revealed) return undefined;
    if (isStandIn(seed, [hash, ...Object.values(hashes)])) return undefined;
    if (commitsTo(seed, hashes.plain) || this.knows(seed)) return undefined;
    const isSalted = [hash, hashes.plain].some(
      (one) => one && commitsWithOthers(seed, one, exchange.reply, exchange.request),
    );
    return isSalted ? undefined : seed;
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
    const { hash: old, unfitSeed, bets } = this;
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
      unfitSeed: undefined,
    });
    const facts: Fact[] =
      rotation && (old || bets > 0) && !wasRotated ? [{ kind: 'rotation', ...rotation }] : [];
    // A field named for the seed may hold the new hash, or give away the new seed.
    if (old && unfitSeed && unfitSeed.seed.toLowerCase() !== hash && !commitsTo(unfitSeed.seed, hash)) {
      // Without a hash, the audit weighs whether a rotation elsewhere can have come between.
      if (!unfitSeed.namesHash && !rotation && !wasRotated) facts.push({ kind: 'rotation' });
      facts.push({ kind: 'reveal', serverSeed: unfitSeed.seed, hash: unfitSeed.namesHash ? old : undefined });
    }
    return facts;
  }

  countBet(): void {
    this.bets++;
    if (this.counter !== undefined) this.counter++;
  }

  /** The counter is given only before play: afterwards it would be our own count, passed off as the site's. */
  pairFacts(nextHash?: string): Fact[] {
    const { hash, clientSeed } = this;
    if (hash) this.#firstClientSeed ??= clientSeed;
    return hash
      ? [{ kind: 'pair', hash, nextHash, clientSeed, counter: this.bets === 0 ? this.counter : undefined }]
      : [];
  }
}
