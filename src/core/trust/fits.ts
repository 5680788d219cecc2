/** A method or a reading holds if luck would make so many rounds fit less often than this. */
export const BEYOND_LUCK = 1e-6;

/** The rounds that fit, as evidence that a method or a reading is right. */
export class Fits {
  count = 0;
  private logChance = 0;
  private last?: { count: number; failing: number; chance: number };

  add(falseFitChance: number): void {
    this.count++;
    this.logChance += Math.log(falseFitChance);
  }

  /** How likely luck alone makes so many fit while `failing` others do not: 10 coins of 20 fit, whatever is guessed. */
  chanceBeside(failing: number): number {
    const { count, last } = this;
    if (last?.count === count && last.failing === failing) return last.chance;
    let logWays = 0;
    for (let fit = 1; fit <= count; fit++) logWays += Math.log((failing + fit) / fit);
    this.last = { count, failing, chance: Math.exp(this.logChance + logWays) };
    return this.last.chance;
  }
}
