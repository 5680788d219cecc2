import type { StatedRound } from '../core/check-round.ts';
import { SeedTrials, type TypedSeeds } from '../core/typed-seeds.ts';
import { addToTrial, NonceRuns, pairNameOf } from '../formats/pair-seeds.ts';
import type { Supplied } from '../formats/supplied.ts';
import { say } from './words.ts';

/** The command reads a file once, so this many rounds are held back for later ones to bear their seeds out. */
const MAX_HELD = 2000;
const MAX_PAIRS = 10_000;

export interface TriedRound {
  round: StatedRound;
  /** The seeds that flags supplied for it, where its pair's rounds do not fit them beyond luck. */
  slip?: TypedSeeds | undefined;
}

/** Tries the seeds that flags supply, as the pages try typed ones. */
export class SuppliedSeeds {
  /** Those that no round has taken. */
  readonly unused: Set<string>;
  private hasSlip = false;

  constructor({ serverSeeds }: Supplied) {
    this.unused = new Set(serverSeeds);
  }

  /** The rounds of one file, in their order. */
  async *tried(source: AsyncIterable<StatedRound[]>): AsyncGenerator<TriedRound[]> {
    const trials = new SeedTrials();
    const runs = new NonceRuns();
    const held: { round: StatedRound; pair: string | undefined }[] = [];
    const release = (count: number) =>
      held.splice(0, count).map(({ round, pair }) => {
        const isSlip = pair !== undefined && trials.get(pair)?.isLikelySlip === true;
        this.hasSlip ||= isSlip;
        return { round, slip: isSlip ? round.typed : undefined };
      });
    for await (const rounds of source) {
      for (const round of rounds) {
        if (this.unused.size > 0) this.unused.delete(round.serverSeed ?? '');
        const pair = round.typed && `${pairNameOf(round)} ${runs.nameOf(round)}`;
        if (pair && !trials.of(pair).isProven) addToTrial(trials.of(pair), round);
        held.push({ round, pair });
      }
      yield release(trials.size === 0 ? held.length : held.length - MAX_HELD);
      if (trials.size > MAX_PAIRS) {
        yield release(held.length);
        trials.clear();
      }
    }
    yield release(held.length);
  }

  /** `used`: the hashes that placed crash rounds. `awaitsHash`: some still wait for one. */
  warnings(used: ReadonlySet<string>, awaitsHash: boolean): string[] {
    const unused = [...this.unused]
      .filter((seed) => !used.has(seed.trim().toLowerCase()))
      .map((seed) => say(awaitsHash ? 'cliCrashHashUnused' : 'cliSeedUnused', seed));
    return this.hasSlip ? [...unused, say('cliSeedSlip')] : unused;
  }
}
