import { approximate, NOTHING, type Ratio } from '../money.ts';
import type { Outcome, Params } from '../play.ts';
import { type Pricing, singlePrizeOdds } from './pricing.ts';

/** A bet that pays one prize or nothing. */
interface Wager {
  chance: number;
  prize: Ratio;
  /** Undefined where the outcome is not shown, or falls on a tie whose rule is not known. */
  wins(outcome: Outcome): boolean | undefined;
}

type WagerSettings = Pick<Params, 'target' | 'condition' | 'lower' | 'upper' | 'inverted'>;
type WagerOf<W = Wager> = (settings: WagerSettings, edge: number) => W | undefined;

/** Autobet repeats one wager, and each round asks for it twice. */
function keepingLast<W>(wagerOf: WagerOf<W>): WagerOf<W> {
  let last: WagerSettings & { edge?: number; wager?: W } = {};
  return (settings, edge) => {
    const { target, condition, lower, upper, inverted } = settings;
    const isSameLine = target === last.target && condition === last.condition;
    const isSameRange = lower === last.lower && upper === last.upper && inverted === last.inverted;
    if (!isSameLine || !isSameRange || edge !== last.edge) {
      last = { target, condition, lower, upper, inverted, edge, wager: wagerOf(settings, edge) };
    }
    return last.wager;
  };
}

export function wagerPricing(newWager: WagerOf): Pricing {
  const wagerOf = keepingLast((settings, edge) => {
    const wager = newWager(settings, edge);
    const odds = (won: boolean) => wager && singlePrizeOdds(wager.chance, approximate(wager.prize), won);
    return wager && { ...wager, ifWon: odds(true), ifLost: odds(false) };
  });
  return {
    pays(params, outcome, edge) {
      const wager = wagerOf(params, edge);
      const won = wager?.wins(outcome);
      if (won === undefined) return undefined;
      return won ? wager?.prize : NOTHING;
    },
    winChance: (params, edge) => wagerOf(params, edge)?.chance,
    odds(params, outcome, edge) {
      const wager = wagerOf(params, edge);
      const won = wager?.wins(outcome);
      if (!wager || won === undefined) return undefined;
      return won ? wager.ifWon : wager.ifLost;
    },
  };
}
