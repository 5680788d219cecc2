import type { StatedRound } from '../core/check-round.ts';
import { commitmentsOf } from '../sites/rules.ts';
import { InputError } from './input-error.ts';
import type { ColumnMeanings } from './meanings.ts';
import type { DateOrder } from './time.ts';

/** What the player adds to a file that lacks it. Whatever the file says itself wins. */
export interface Supplied {
  site?: string | undefined;
  game?: string | undefined;
  clientSeed?: string | undefined;
  serverSeeds?: string[] | undefined;
  /** These alone override the file: a column loses the meaning that is given to another. */
  columns?: ColumnMeanings | undefined;
  dateOrder?: DateOrder | undefined;
  /** The sheet of a workbook. Without it, the first that has a row of column names is read. */
  sheet?: string | undefined;
}

/** Something that the player should know, but that does not stop the reading. */
export interface ReadNotice {
  line?: number;
  message: string;
  /** What the player could supply to mend it. */
  lacks?: 'dateOrder';
}

export interface ReadOptions {
  supplied?: Supplied | undefined;
  onNotice?: ((notice: ReadNotice) => void) | undefined;
}

/** Gives a round without a server seed the supplied one that hashes to its commitment. */
export function seedFiller(serverSeeds: string[] = []): (round: StatedRound) => void {
  const seeds = [...new Set(serverSeeds)];
  const byHash = new Map(seeds.flatMap((seed) => commitmentsOf(seed).map((hash) => [hash, seed] as const)));
  return (round) => {
    if (seeds.length === 0 || round.serverSeed !== undefined) return;
    if (round.serverSeedHash === undefined && seeds.length > 1) {
      throw new InputError(
        'The round has no hash to tell which of the server seeds is its own. Give one seed.',
        round.line,
      );
    }
    const seed = round.serverSeedHash === undefined ? seeds[0] : byHash.get(round.serverSeedHash);
    if (seed !== undefined) round.serverSeed = seed;
  };
}
