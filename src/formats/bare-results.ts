import type { StatedRound } from '../core/check-round.ts';
import { groupBy } from '../core/group-by.ts';
import { SeedTrials } from '../core/typed-seeds.ts';
import type { NoticeTally } from './notice-tally.ts';
import { addToTrial } from './pair-seeds.ts';
import { checkStated } from './proven.ts';

/** `"result": 1.98` may be a roll or a payout. Such numbers accuse only in a game where some fit beyond luck. */
export class BareResults {
  readonly #trials = new SeedTrials();

  constructor(private readonly notices: NoticeTally) {}

  dropPayouts(rounds: StatedRound[]): void {
    // Under a typed seed the results are kept, so that the seed can be corrected. It has its own trial.
    const bare = rounds.filter(({ mayShowPayout, typed }) => mayShowPayout && !typed);
    for (const [game, own] of groupBy(bare, (round) => round.game)) {
      const trial = this.#trials.of(game);
      for (const round of own) {
        if (trial.isProven) break;
        const check = checkStated(round);
        if (check.state === 'impossible-result') check.state = 'mismatch';
        addToTrial(trial, round, check);
      }
      if (!trial.isLikelySlip) continue;
      for (const round of own) {
        round.outcome = undefined;
        this.notices.add(
          `result of ${game}`,
          round.line,
          () => `"result" doesn't fit and may be what the round paid. If it isn't, give it under "outcome".`,
        );
      }
    }
  }
}
