import type { Odds } from '../rules.ts';
import type { LosingRun } from './lines.ts';

/** Beyond this, a rarity is no longer a number that JSON can hold. */
const RAREST = 1e300;

/** Follows bets in the order played, and keeps the longest run of losses with the line of the books where it ended. */
export class LosingRuns<Line> {
  private length = 0;
  /** Of the run: the sum of the logarithms of its bets' chances to lose, and its rounds of picks. */
  private logChance = 0;
  private ofPicks = 0;
  /**
   * A round of picks has no one chance, since nobody knows when a player who lost would have stopped. Each counts
   * with the share of all such rounds that the picks made should have lost: if 100 rounds' picks should have
   * hit 40 mines, each loss counts as a chance of 0.4.
   */
  private readonly picks = { rounds: 0, expectedLosses: 0 };
  private best: { length: number; logChance: number; ofPicks: number; line: Line } | undefined;

  /** A bet whose odds are not known ends a run, as a win does. */
  add(odds: Odds | undefined, line: Line): void {
    if (odds?.unit === 'picks') {
      this.picks.rounds++;
      this.picks.expectedLosses += odds.trials - odds.expectedWins;
    }
    if (!odds || odds.wins === odds.trials || odds.expectedWins === 0) {
      this.length = 0;
      this.logChance = 0;
      this.ofPicks = 0;
      return;
    }
    this.length++;
    if (odds.unit === 'picks') this.ofPicks++;
    else this.logChance += Math.log(1 - odds.expectedWins);
    const { length, logChance, ofPicks } = this;
    if (length > (this.best?.length ?? 0)) this.best = { length, logChance, ofPicks, line };
  }

  /**
   * `oneIn` is the mean wait for so many losses in a row. At even odds, three come once in (2³ - 1) × 2 = 14 bets.
   * Unequal chances count as their geometric mean, which gives the run the same chance.
   */
  longest(): { run: LosingRun; line: Line } | undefined {
    if (!this.best) return undefined;
    const { length, ofPicks, line } = this.best;
    const { rounds, expectedLosses } = this.picks;
    const logChance =
      this.best.logChance + (ofPicks && ofPicks * Math.log(Math.min(0.99, expectedLosses / rounds)));
    const wait = Math.expm1(-logChance) / -Math.expm1(logChance / length);
    return { run: { length, oneIn: Number(Math.min(wait, RAREST).toPrecision(2)) }, line };
  }
}
