import { MAX_CURRENCIES, MAX_STAKE, numberOf } from './money.ts';
import type { Play } from './play.ts';
import type { GameRule, Odds } from './rules.ts';

/** Chance leaves each range about once in a hundred times, or less. */
export const LUCK_CONFIDENCE = 0.99;

const TAIL = (1 - LUCK_CONFIDENCE) / 2;

export interface LuckRange {
  actual: number;
  expected: number;
  low: number;
  high: number;
  standing: 'below' | 'within' | 'above';
}

/** A win is a bet that paid more than its stake or, in mines and towers, a safe pick. */
export interface GameLuck extends LuckRange {
  game: string;
  unit: Odds['unit'];
  trials: number;
}

/** What came back, stakes included, in one currency. */
export interface CurrencyLuck extends LuckRange {
  /** Empty where the rounds name none. */
  currency: string;
  rounds: number;
  staked: number;
}

export interface LuckReport {
  wins: GameLuck[];
  returns: CurrencyLuck[];
  /** Rounds whose odds are known, and those whose odds are not. */
  counted: number;
  uncounted: number;
}

class WinTally {
  trials = 0;
  wins = 0;
  expected = 0;
  constructor(readonly unit: Odds['unit']) {}
}

class ReturnTally {
  rounds = 0;
  staked = 0;
  returned = 0;
  expected = 0;
  variance = 0;
  best = 0;
  largestRise = 0;
  largestFall = 0;
}

function rangeOf(actual: number, expected: number, low: number, high: number): LuckRange {
  const standing = actual < low ? 'below' : actual > high ? 'above' : 'within';
  return { actual, expected, low, high, standing };
}

/**
 * Exact binomial quantiles. Trials with unequal chances spread less than equal ones of the same mean
 * (Hoeffding, 1956), so the range holds for a mix of bets too.
 */
function binomialRange(trials: number, chance: number): [number, number] {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? [0, 0] : [trials, trials];
  const mode = Math.min(trials, Math.floor((trials + 1) * chance));
  const odds = chance / (1 - chance);
  const [below, above] = [[] as number[], [] as number[]];
  for (let k = mode, weight = 1; k > 0 && weight > 1e-12; k--) {
    weight *= k / (trials - k + 1) / odds;
    below.push(weight);
  }
  for (let k = mode, weight = 1; k < trials && weight > 1e-12; k++) {
    weight *= ((trials - k) / (k + 1)) * odds;
    above.push(weight);
  }
  const total = [...below, ...above].reduce((sum, weight) => sum + weight, 1);
  const reach = (side: number[]) => {
    let kept = side.length;
    for (let tail = 0; kept > 0; kept--) {
      tail += side[kept - 1] as number;
      if (tail > TAIL * total) break;
    }
    return kept;
  };
  return [mode - reach(below), mode + reach(above)];
}

/** Bernstein's bound, which unlike a bell curve holds for few rounds and for rare large prizes. */
export function furthestStray(variance: number, largestJump: number): number {
  const exponent = -Math.log(TAIL);
  const skew = (exponent * largestJump) / 3;
  return skew + Math.sqrt(skew * skew + 2 * exponent * variance);
}

/** Sets a session's wins and return beside what its odds lead one to expect. Add each settled round once. */
export class LuckTally {
  private readonly games = new Map<string, WinTally>();
  private readonly currencies = new Map<string, ReturnTally>();
  private counted = 0;
  private uncounted = 0;

  add(rule: GameRule, play: Play & { open?: true }): void {
    const { outcome, params } = play;
    const odds = outcome && !play.open ? rule.payout?.odds(params, outcome) : undefined;
    if (!outcome || !odds || !(odds.variance >= 0 && odds.mean > 0)) {
      this.uncounted++;
      return;
    }
    this.counted++;
    this.addWins(play.game, odds);
    const stake = numberOf(play.amount);
    if (!(stake > 0 && stake <= MAX_STAKE)) return;
    const paid =
      play.payout === undefined
        ? stake * (rule.payout?.multiplier(params, outcome) ?? 0)
        : numberOf(play.payout);
    if (Number.isFinite(paid)) this.addReturn(play.currency ?? '', stake, paid, odds);
  }

  report(): LuckReport {
    const wins = [...this.games].map(([game, { unit, trials, wins, expected }]) => ({
      game,
      unit,
      trials,
      ...rangeOf(wins, expected, ...binomialRange(trials, expected / trials)),
    }));
    const returns = [...this.currencies].map(([currency, tally]) => {
      const { rounds, staked, returned, expected, variance } = tally;
      const low = Math.max(0, expected - furthestStray(variance, tally.largestFall));
      // A site's rounding can pay a hair more than the best that the rule gives.
      const high = Math.min(
        Math.max(tally.best, returned),
        expected + furthestStray(variance, tally.largestRise),
      );
      return { currency, rounds, staked, ...rangeOf(returned, expected, low, high) };
    });
    return { wins, returns, counted: this.counted, uncounted: this.uncounted };
  }

  private addWins(game: string, odds: Odds): void {
    let tally = this.games.get(game);
    if (!tally) {
      tally = new WinTally(odds.unit);
      this.games.set(game, tally);
    }
    tally.trials += odds.trials;
    tally.wins += odds.wins;
    tally.expected += odds.expectedWins;
  }

  private addReturn(currency: string, stake: number, paid: number, odds: Odds): void {
    let tally = this.currencies.get(currency);
    if (!tally) {
      if (this.currencies.size >= MAX_CURRENCIES) return;
      tally = new ReturnTally();
      this.currencies.set(currency, tally);
    }
    tally.rounds++;
    tally.staked += stake;
    tally.returned += paid;
    tally.expected += stake * odds.mean;
    tally.variance += stake * stake * odds.variance;
    tally.best += stake * odds.best;
    tally.largestRise = Math.max(tally.largestRise, stake * (odds.best - odds.mean));
    tally.largestFall = Math.max(tally.largestFall, stake * odds.worstFall);
  }
}
