// The chance of each step of a round, where it has to be told from what the round shows.
import { guessOf, RANKS } from '../games/hilo.ts';
import { rankOf } from '../games/shapes/cards.ts';
import { repeat } from '../games/shapes/counting.ts';
import type { Params } from '../play.ts';
import type { Ladder } from '../rules.ts';
import type { Bet } from './bet.ts';

export const MOST_STEPS = 128;

/** The chance of each step, once the one before it is made. */
export type StepChances = readonly number[];

/** Empty for settings that make no sense. */
export function chancesOn(ladder: Ladder, params: Params): StepChances {
  const height = ladder.height(params);
  const chances = repeat(
    Number.isInteger(height) ? Math.min(height, MOST_STEPS) : 0,
    (taken) => ladder.safeChoices(params, taken) / ladder.choices(params, taken),
  );
  return chances.every((chance) => chance > 0 && chance < 1) ? chances : [];
}

/** The chance of getting to each step. */
export function reached(chances: StepChances): number[] {
  let chance = 1;
  return chances.map((step) => {
    chance *= step;
    return chance;
  });
}

const MOST_COLUMNS = 6;
const MOST_ROWS = 32;

/** Every tower that a site without rules may have: its "easy" need not be another's. `safe` is 0 if no whole row was shown. */
export function possibleTowers(leastColumns: number, safe: number): StepChances[] {
  const chances = new Set<number>();
  for (let columns = Math.max(2, leastColumns); columns <= Math.max(MOST_COLUMNS, leastColumns); columns++) {
    for (let count = safe || 1; count <= (safe || columns) && count < columns; count++)
      chances.add(count / columns);
  }
  return [...chances].map((chance) => repeat(MOST_ROWS, () => chance));
}

/** How far a hilo round got, and its chances under each way to read it, the likeliest first. */
export interface HiloSteps {
  readings: StepChances[];
  safe: number;
  fell: boolean;
  /** For each turn that was won, whether it raised the offer. A skip does not. */
  raises: boolean[];
}

/** A call of "higher" or "lower" takes in a tie, except where it then could not lose. */
function moveOf(call: string, rank: number, tieWins: boolean): string {
  if (call === 'same') return 'equal';
  const mayLose = call === 'higher' ? rank > 1 : call === 'lower' && rank < RANKS.length;
  return tieWins && mayLose ? `${call}-equal` : call;
}

function stepsOf(moves: readonly string[], ranks: readonly number[]): HiloSteps | undefined {
  const [chances, raises]: [number[], boolean[]] = [[], []];
  for (const [turn, move] of moves.entries()) {
    const [holds, last, next] = [guessOf(move), ranks[turn], ranks[turn + 1]];
    if (!holds || last === undefined || last < 1 || last > RANKS.length) return undefined;
    const chance = RANKS.filter((rank) => holds(rank - last)).length / RANKS.length;
    if (chance === 0) return undefined;
    if (chance < 1) chances.push(chance);
    if (next !== undefined && !holds(next - last))
      return { readings: [chances], safe: chances.length - 1, fell: true, raises };
    raises.push(chance < 1);
  }
  return { readings: [chances], safe: chances.length, fell: false, raises };
}

export function hiloSteps({ hilo, params: { moves, startCard }, outcome }: Bet): HiloSteps | undefined {
  let ways: (HiloSteps | undefined)[] = [];
  if (hilo) {
    const { calls, ranks } = hilo;
    ways = [true, false].map((tieWins) =>
      stepsOf(
        calls.map((call, turn) => moveOf(call, ranks[turn] ?? 0, tieWins)),
        ranks,
      ),
    );
  } else if (moves && startCard !== undefined && outcome?.cards?.length === moves.length) {
    const ranks = [startCard, ...outcome.cards].map(rankOf);
    const aceHigh = ranks.map((rank) => (rank === 1 ? RANKS.length : rank - 1));
    ways = [stepsOf(moves, ranks), stepsOf(moves, aceHigh)];
  }
  const [first, other] = ways;
  if (!first || first.safe + Number(first.fell) === 0) return undefined;
  const isAlike = other?.safe === first.safe && other.fell === first.fell;
  return isAlike ? { ...first, readings: [...first.readings, ...other.readings] } : first;
}
