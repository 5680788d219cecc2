import { approximate, NOTHING, percentAfter, type Ratio, times } from '../money.ts';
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

function wagerPricing(newWager: WagerOf): Pricing {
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

const hundredths = (roll: number) => Math.round(roll * 100);

export interface DiceTerms {
  /** How many rolls there are, in hundredths from 0.00. */
  rolls: 10_000 | 10_001;
  /** The prize is the return times this, over the number of winning rolls. */
  pricedOn: 10_000 | 10_001;
  /** Under these conditions, a roll equal to the target is known to lose. */
  tieLoses?: readonly Params['condition'][];
}

/** A bet that the roll is over or under a target. */
export function overUnder({ rolls, pricedOn, tieLoses = [] }: DiceTerms): Pricing {
  return wagerPricing(({ target, condition }, edge) => {
    if (target === undefined || condition === undefined) return undefined;
    const line = hundredths(target);
    const winning = condition === 'under' ? line : rolls - 1 - line;
    if (winning <= 0 || winning >= rolls || Math.abs(target * 100 - line) > 0.01) return undefined;
    return {
      chance: winning / rolls,
      prize: { top: [percentAfter(edge), pricedOn], bottom: [100, winning] },
      wins({ roll }) {
        if (roll === undefined) return undefined;
        if (hundredths(roll) === line) return tieLoses.includes(condition) ? false : undefined;
        return hundredths(roll) > line === (condition === 'over');
      },
    };
  });
}

/** A bet that one of 10,000 rolls is at least `lower` and below `upper`, or, inverted, that it is not. */
export const withinRange: Pricing = wagerPricing(({ lower, upper, inverted = false }, edge) => {
  if (lower === undefined || upper === undefined || lower < 0 || upper > 100) return undefined;
  const [from, to] = [hundredths(lower), hundredths(upper)];
  const winning = inverted ? 10_000 - (to - from) : to - from;
  if (winning <= 0 || winning > 10_000) return undefined;
  return {
    chance: winning / 10_000,
    prize: { top: [percentAfter(edge), 100], bottom: [winning] },
    wins: ({ roll }) =>
      roll === undefined ? undefined : (hundredths(roll) >= from && hundredths(roll) < to) !== inverted,
  };
});

/** Limbo pays its target. The edge is either in the result already, or raises the result that wins. */
export function reachTarget(edgeIn: 'result' | 'threshold'): Pricing {
  return wagerPricing(({ target }, edge) => {
    if (target === undefined || target <= 1) return undefined;
    const paidBack = percentAfter(edge) / 100;
    const threshold = target / paidBack;
    return {
      chance: paidBack / target,
      prize: times(target),
      wins({ result }) {
        if (result === undefined) return undefined;
        if (edgeIn === 'result') return result >= target;
        // The result is cut to six places, so the last one cannot decide.
        return Math.abs(result - threshold) <= 1e-6 ? undefined : result > threshold;
      },
    };
  });
}
