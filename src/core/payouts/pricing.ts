import { type Ratio, times } from '../money.ts';
import type { Outcome, Params } from '../play.ts';
import type { Odds } from '../rules.ts';

/** What a game pays. Each function gives undefined where the settings or the outcome do not say enough. */
export interface Pricing {
  pays(params: Params, outcome: Outcome, edge: number): Ratio | undefined;
  winChance(params: Params, edge: number): number | undefined;
  odds(params: Params, outcome: Outcome, edge: number): Odds | undefined;
  /** For a game of picks: the offer after `step` safe ones, and how many were safe. */
  offers?(params: Params, step: number, edge: number): Ratio | undefined;
  safePicks?(params: Params, outcome: Outcome): number | undefined;
  /** These settings have odds, but how the site pays them is a guess. */
  isGuess?(params: Params): boolean;
}

/** For a game whose return is known for each round, and whose odds are not worked out. */
export function returnPricing(
  returnOf: (params: Params, outcome: Outcome, edge: number) => number | undefined,
): Pricing {
  return {
    pays(params, outcome, edge) {
      const paid = returnOf(params, outcome, edge);
      return paid === undefined ? undefined : times(paid);
    },
    winChance: () => undefined,
    odds: () => undefined,
  };
}

/** The odds of a bet that pays `prize` or nothing. */
export function singlePrizeOdds(chance: number, prize: number, won: boolean): Odds {
  const mean = chance * prize;
  return {
    unit: 'bets',
    trials: 1,
    wins: Number(won && prize > 1),
    expectedWins: prize > 1 ? chance : 0,
    mean,
    variance: mean * (prize - mean),
    best: prize,
    worstFall: mean,
  };
}
