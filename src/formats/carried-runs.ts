import type { StatedRound } from '../core/check-round.ts';
import { SeedTrial } from '../core/typed-seeds.ts';
import type { NoticeTally } from './notice-tally.ts';
import { addToTrial } from './pair-seeds.ts';
import { checkStated } from './proven.ts';

/** How many rows may wait for a later one to fit. */
const MAX_HELD = 2000;

/** The rows from the first one that fails, and whose seed the rows after it do not bear out. */
function doubtfulEnd(run: StatedRound[]): StatedRound[] {
  const trial = new SeedTrial();
  let from = run.length;
  for (const [back, round] of run.toReversed().entries()) {
    if (trial.isProven) break;
    const check = checkStated(round);
    if (check.state === 'waiting') break;
    if (check.state === 'mismatch') from = run.length - 1 - back;
    addToTrial(trial, round, check);
  }
  return run.slice(from);
}

/**
 * Empty cells do not show where a pair ends, and the next one's seed may not be out yet. So a row that took its seed
 * from above is a mismatch only if rows below it fit that seed again.
 */
export class CarriedRuns {
  #run: StatedRound[] = [];

  constructor(
    private readonly notices: NoticeTally,
    private readonly fillSeed: (round: StatedRound) => void,
  ) {}

  /** The rounds that are decided, in their order. The rest come with a later call. */
  take(rounds: StatedRound[]): StatedRound[] {
    const all = this.#run.concat(rounds);
    for (const round of rounds) {
      const [first] = this.#run;
      if (first && round.serverSeed !== first.serverSeed) this.end();
      if (round.isSeedCarried) this.#run.push(round);
      else if (first) this.#run = [];
    }
    this.#run = doubtfulEnd(this.#run);
    if (this.#run.length > MAX_HELD) this.end();
    return all.slice(0, all.length - this.#run.length);
  }

  /** Takes the seed back from the rows that were held, and returns them. */
  end(): StatedRound[] {
    const run = this.#run;
    this.#run = [];
    for (const round of doubtfulEnd(run)) {
      round.serverSeed = round.serverSeedHash = undefined;
      this.fillSeed(round);
      this.notices.add(
        'carried',
        round.line,
        () =>
          "The seed above stops fitting here, so this may be another pair. If it isn't, write the seed in the row.",
      );
    }
    return run;
  }
}
