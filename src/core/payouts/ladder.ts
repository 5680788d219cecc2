import { approximate, NOTHING, percentAfter, type Ratio } from '../money.ts';
import type { Outcome, Params, Play } from '../play.ts';
import type { Climb, GameRule, Ladder } from '../rules.ts';
import type { Pricing } from './pricing.ts';

export function isWonClimb(climb: Climb | undefined): boolean | undefined {
  if (climb?.fell) return false;
  return climb && climb.safe > 0 ? true : undefined;
}

/** The return over the chance of `steps` safe picks: the edge is taken once. */
export function offer(ladder: Ladder, params: Params, steps: number, edge: number): Ratio | undefined {
  if (steps < 1 || steps > ladder.height(params)) return undefined;
  const top = [percentAfter(edge)];
  const bottom = [100];
  for (let taken = 0; taken < steps; taken++) {
    top.push(ladder.choices(params, taken));
    bottom.push(ladder.safeChoices(params, taken));
  }
  return { top, bottom };
}

export function ladderPricing(ladder: Ladder): Pricing {
  return {
    offers: (params, step, edge) => offer(ladder, params, step, edge),
    safePicks: (params, outcome) => ladder.climb(params, outcome)?.safe,
    pays(params, outcome, edge) {
      const climb = ladder.climb(params, outcome);
      return climb && (climb.fell ? NOTHING : offer(ladder, params, climb.safe, edge));
    },
    winChance(params) {
      const even = offer(ladder, params, ladder.asked(params) ?? 0, 0);
      return even && 1 / approximate(even);
    },
    odds(params, outcome, edge) {
      const climb = ladder.climb(params, outcome);
      if (!climb || ladder.height(params) < Math.max(1, climb.safe)) return undefined;
      const mean = percentAfter(edge) / 100;
      const trials = climb.safe + Number(climb.fell);
      let [expectedWins, variance, worstFall, worth] = [0, 0, 0, mean];
      // Each pick stakes what the round is worth at even odds, so their variances add up.
      for (let taken = 0; taken < Math.min(trials, ladder.height(params)); taken++) {
        const chance = ladder.safeChoices(params, taken) / ladder.choices(params, taken);
        expectedWins += chance;
        variance += (worth * worth * (1 - chance)) / chance;
        worstFall = worth;
        worth /= chance;
      }
      return {
        unit: 'picks',
        trials,
        wins: climb.safe,
        expectedWins,
        mean,
        variance,
        best: worth,
        worstFall,
      };
    },
  };
}

/** For a site that takes its edge again at each step: 5% twice is an edge of 9.75% taken once. */
export function edgeAtEveryStep(ladder: Ladder): Pricing {
  const once = ladderPricing(ladder);
  const after = (steps: number, edge: number) => 100 * (1 - (percentAfter(edge) / 100) ** steps);
  const stepsOf = (params: Params, outcome: Outcome): number => {
    const climb = ladder.climb(params, outcome);
    return climb ? climb.safe + Number(climb.fell) : 0;
  };
  return {
    ...once,
    offers: (params, step, edge) => offer(ladder, params, step, after(step, edge)),
    pays: (params, outcome, edge) => once.pays(params, outcome, after(stepsOf(params, outcome), edge)),
    odds: (params, outcome, edge) => once.odds(params, outcome, after(stepsOf(params, outcome), edge)),
  };
}

/** How many steps of its ladder a round is known to have gone for. */
export function stepsPlayed(
  rule: GameRule | undefined,
  { params, steps }: Pick<Play, 'params' | 'steps'>,
): number {
  return Math.max(rule?.ladder?.asked(params) ?? 0, steps?.length ?? 0);
}
