import { createLRU } from 'lru.min';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import { addIfNew } from './add-if-new.ts';
import { commitsTo, commitsWithOthers } from './commitment.ts';
import type { Talk } from './message.ts';
import type { PairInUse } from './pair-in-use.ts';
import type { SeedFields } from './seed-fields.ts';

const MAX_HASHED = 20;

/** Whether any string of the reply, whatever its field is called, is the seed of this hash. */
export function revealsSeedOf({ reply }: Talk, hash: string | undefined): boolean {
  return reply.texts
    .filter(isSeedLike)
    .slice(0, MAX_HASHED)
    .some((seed) => commitsTo(seed, hash));
}

/** What a site shows where a seed that is still secret will be. */
export const isStandIn = (seed: string, hashes: (string | undefined)[]): boolean =>
  hashes.includes(hashIn(seed) ?? seed) ||
  /^(.)\1+$/.test(seed) ||
  (!/\d/.test(seed) && /hidden|secret|reveal/i.test(seed));

/** The strings that the site has called a server seed. */
export class GivenSeeds {
  readonly #seen = createLRU<string, true>({ max: 1000 });

  /** The one in this reply, if it is new, is not the seed of the pair in use, and is nothing harmless. */
  misfit(talk: Talk, { serverSeed, hash: hashes }: SeedFields, pair: PairInUse): string | undefined {
    const hash = pair.hash ?? hashes.plain;
    const seed = serverSeed.previous ?? serverSeed.plain;
    if (!seed || !addIfNew(this.#seen, seed) || !hash || pair.revealed) return undefined;
    if (isStandIn(seed, [hash, ...Object.values(hashes)])) return undefined;
    if (commitsTo(seed, hashes.plain) || pair.knows(seed)) return undefined;
    const isSalted = [hash, hashes.plain].some(
      (one) => one && commitsWithOthers(seed, one, talk.reply, talk.request),
    );
    return isSalted ? undefined : seed;
  }
}
