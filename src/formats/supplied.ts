import memoizeOne from 'memoize-one';
import type { StatedRound } from '../core/check-round.ts';
import { SEED_SLIPS } from '../core/seed-slips.ts';
import { typedSeedsOf } from '../core/typed-seeds.ts';
import { commitmentsOf } from '../sites/rules.ts';
import { isOnChain } from './crash-rounds.ts';
import { InputError, quote } from './input-error.ts';
import type { ColumnMeanings } from './meanings.ts';
import type { NoticeTally, ReadNotice } from './notice-tally.ts';
import { checkStated, isProven } from './proven.ts';
import { isCutSeed, isSeedPlaceholder } from './seed-text.ts';
import type { DateOrder } from './time.ts';

/** What the player adds to a file that lacks it. Whatever the file says itself wins. */
export interface Supplied {
  site?: string | undefined;
  game?: string | undefined;
  clientSeed?: string | undefined;
  serverSeeds?: string[] | undefined;
  /** These alone override the file: a column loses the meaning that is given to another. */
  columns?: ColumnMeanings | undefined;
  /** The rounds are read for their true returns too, so they may lack a client seed. */
  pricesSuffice?: boolean | undefined;
  dateOrder?: DateOrder | undefined;
  /** The sheet of a workbook. Without it, every sheet that has a column of results is read. */
  sheet?: string | undefined;
}

export type { ReadNotice };

export interface ReadOptions {
  supplied?: Supplied | undefined;
  onNotice?: ((notice: ReadNotice) => void) | undefined;
}

const ONLY_SMALL_HEX = /^[\da-f]{64}$/;

/** The seed that a slip turned into this one, where the hash proves it. */
const mendedSeed = memoizeOne((seed: string, hash: string): string | undefined =>
  ONLY_SMALL_HEX.test(seed)
    ? undefined
    : Object.values(SEED_SLIPS)
        .map((mend) => mend(seed))
        .find(
          (mended) =>
            mended !== seed && commitmentsOf(mended).includes(hash) && !commitmentsOf(seed).includes(hash),
        ),
);

/**
 * Takes away a server seed that is only a placeholder, and gives a round without one the supplied seed that hashes to
 * its commitment.
 */
export function seedFiller(serverSeeds: string[] = [], notices?: NoticeTally): (round: StatedRound) => void {
  const seeds = [...new Set(serverSeeds)];
  const byHash = new Map(seeds.flatMap((seed) => commitmentsOf(seed).map((hash) => [hash, seed] as const)));
  let lastReal: string | undefined;

  function dropPlaceholder(round: StatedRound, isCut = false): void {
    const { serverSeed, serverSeedHash = '', line } = round;
    if (serverSeed === undefined || serverSeed === lastReal) return;
    if (
      !(isCut || isSeedPlaceholder(serverSeed)) ||
      commitmentsOf(serverSeed).includes(serverSeedHash) ||
      isProven(round)
    ) {
      lastReal = serverSeed;
      return;
    }
    round.serverSeed = undefined;
    notices?.add(
      'placeholder',
      line,
      () => `${quote(serverSeed)} is not a whole server seed, and was left out.`,
    );
  }

  return (round) => {
    // On a chain, a supplied hash is a later round's, and a cut one is refused.
    if (isOnChain(round)) return dropPlaceholder(round);
    const { serverSeed, serverSeedHash, line } = round;
    const mended = serverSeed && serverSeedHash && mendedSeed(serverSeed, serverSeedHash);
    if (mended) {
      round.serverSeed = mended;
      notices?.add(
        'mended',
        line,
        () => `The server seed was read as ${quote(mended)}, which fits its hash.`,
      );
    }
    const isCut = !round.typed && !serverSeedHash && isCutSeed(serverSeed);
    // A site that decodes its seeds from hex has its own word for a digit too few.
    dropPlaceholder(round, isCut && checkStated(round).problem !== 'serverSeed');
    if (seeds.length === 0) return;
    // Before a seed is out, a dialog shows its hash as "Server Seed".
    const shown = round.serverSeed?.toLowerCase() ?? '';
    if (byHash.has(shown) && (round.serverSeedHash ?? shown) === shown && !isProven(round))
      [round.serverSeedHash, round.serverSeed] = [shown, undefined];
    if (round.serverSeed !== undefined) return;
    if (round.serverSeedHash === undefined && seeds.length > 1) {
      throw new InputError(
        'The round has no hash to tell which of the server seeds is its own. Give one seed.',
        round.line,
      );
    }
    const seed = round.serverSeedHash === undefined ? seeds[0] : byHash.get(round.serverSeedHash);
    if (seed !== undefined) round.serverSeed = seed;
    dropPlaceholder(round);
    if (round.serverSeed !== undefined && round.serverSeedHash === undefined)
      round.typed = typedSeedsOf(round.typed === 'clientSeed', true);
  };
}
