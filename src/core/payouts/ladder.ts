import type { Climb } from '../games/game.ts';
import { climbMines, tilesOf } from '../games/mines.ts';
import { climbTower, levelOf, TOWER_ROWS } from '../games/tower.ts';
import { approximate, NOTHING, percentAfter, type Ratio } from '../money.ts';
import type { Outcome, Params, Play } from '../play.ts';
import type { GameRule, LadderStep } from '../rules.ts';
import type { Pricing } from './pricing.ts';

/** A game in which each pick either raises the offer or loses the stake. */
interface Ladder {
  /** How many safe picks there can be; 0 for settings that make no sense. */
  height(params: Params): number;
  /** At the pick after `taken` safe ones: how many choices there are, and how many of them are safe. */
  choices(params: Params, taken: number): number;
  safeChoices(params: Params, taken: number): number;
  climb(params: Params, outcome: Outcome): Climb | undefined;
}

const minesLadder: Ladder = {
  height: (params) => (params.mines && tilesOf(params) <= 128 ? tilesOf(params) - params.mines : 0),
  choices: (params, taken) => tilesOf(params) - taken,
  safeChoices: (params, taken) => tilesOf(params) - (params.mines ?? 0) - taken,
  climb: climbMines,
};

const towerLadder: Ladder = {
  height: (params) => (levelOf(params).safe ? TOWER_ROWS : 0),
  choices: (params) => levelOf(params).columns,
  safeChoices: (params) => levelOf(params).safe,
  climb: climbTower,
};

/** The return over the chance of `steps` safe picks: the edge is taken once. */
function offer(ladder: Ladder, params: Params, steps: number, edge: number): Ratio | undefined {
  if (steps < 1 || steps > ladder.height(params)) return undefined;
  const top = [percentAfter(edge)];
  const bottom = [100];
  for (let taken = 0; taken < steps; taken++) {
    top.push(ladder.choices(params, taken));
    bottom.push(ladder.safeChoices(params, taken));
  }
  return { top, bottom };
}

function ladderPricing(ladder: Ladder): Pricing {
  return {
    offers: (params, step, edge) => offer(ladder, params, step, edge),
    safePicks: (params, outcome) => ladder.climb(params, outcome)?.safe,
    pays(params, outcome, edge) {
      const climb = ladder.climb(params, outcome);
      return climb && (climb.fell ? NOTHING : offer(ladder, params, climb.safe, edge));
    },
    winChance(params) {
      const even = offer(ladder, params, params.picks?.length ?? 0, 0);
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

export const minesPricing = ladderPricing(minesLadder);
export const towerPricing = ladderPricing(towerLadder);

/** Every step that a mines or tower round could reach, beside 1 ÷ P. Other games have none. */
export function ladderSteps(rule: GameRule, play: Pick<Play, 'params' | 'steps'>): LadderStep[] {
  const ladder = rule.result === 'mines' ? minesLadder : rule.result === 'rows' ? towerLadder : undefined;
  const steps: LadderStep[] = [];
  for (let step = 1; ladder; step++) {
    const even = offer(ladder, play.params, step, 0);
    if (!even) break;
    const evenMultiplier = approximate(even);
    const multiplier = rule.payout?.stepMultiplier(play.params, step);
    // A site may send 0 for the pick that lost.
    const shown = Number(play.steps?.[step - 1]) > 0 ? play.steps?.[step - 1] : undefined;
    const offered = shown === undefined ? multiplier : Number(shown);
    const impliedReturn = offered && (offered / evenMultiplier) * 100;
    steps.push({ step, chance: 1 / evenMultiplier, evenMultiplier, multiplier, shown, impliedReturn });
  }
  return steps;
}
