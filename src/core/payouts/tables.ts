import { times } from '../money.ts';
import type { Outcome, Params } from '../play.ts';
import type { Pricing } from './pricing.ts';
import { Prizes } from './prizes.ts';

/** Multipliers by risk, then by size: rows, picks or segments. */
export type PayTables = Readonly<Record<string, Readonly<Record<number, readonly number[]>>>>;

interface TableGame {
  size(params: Params): number | undefined;
  /** Which entry of the table an outcome lands on, and the chance of each. */
  entry(params: Params, outcome: Outcome, size: number): number | undefined;
  chance(entry: number, size: number): number;
}

interface Line {
  multipliers: readonly number[];
  prizes: Prizes;
}

function lineOf(game: TableGame, multipliers: readonly number[], size: number): Line {
  const rows = multipliers.map((multiplier, entry) => [multiplier, game.chance(entry, size)] as const);
  return { multipliers, prizes: new Prizes(rows) };
}

export function tablePricing(game: TableGame, tables: PayTables): Pricing {
  const lines = new Map<string | undefined, Map<number | undefined, Line>>();
  for (const [risk, sizes] of Object.entries(tables)) {
    const bySize = Object.entries(sizes).map(([size, row]) => [+size, lineOf(game, row, +size)] as const);
    lines.set(risk, new Map(bySize));
  }
  const find = (params: Params) => lines.get(params.risk)?.get(game.size(params));
  const paid = (params: Params, outcome: Outcome) =>
    find(params)?.multipliers[game.entry(params, outcome, game.size(params) ?? 0) ?? -1];
  return {
    pays(params, outcome) {
      const multiplier = paid(params, outcome);
      return multiplier === undefined ? undefined : times(multiplier);
    },
    winChance: (params) => find(params)?.prizes.winChance,
    odds(params, outcome) {
      const multiplier = paid(params, outcome);
      return multiplier === undefined ? undefined : find(params)?.prizes.odds(multiplier);
    },
  };
}
