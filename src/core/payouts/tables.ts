import { choose, countDistinct } from '../games/counting.ts';
import { KENO_DRAWN, KENO_NUMBERS } from '../games/keno.ts';
import { slotOf } from '../games/plinko.ts';
import { times } from '../money.ts';
import type { Outcome, Params } from '../play.ts';
import type { Odds } from '../rules.ts';
import type { Pricing } from './pricing.ts';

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
  odds: Odds;
}

function lineOf(game: TableGame, multipliers: readonly number[], size: number): Line {
  const expect = (value: (multiplier: number) => number) =>
    multipliers.reduce((sum, multiplier, entry) => sum + game.chance(entry, size) * value(multiplier), 0);
  const mean = expect((multiplier) => multiplier);
  const odds: Odds = {
    unit: 'bets',
    trials: 1,
    wins: 0,
    expectedWins: expect((multiplier) => Number(multiplier > 1)),
    mean,
    variance: expect((multiplier) => (multiplier - mean) ** 2),
    best: Math.max(...multipliers),
    worstFall: mean - Math.min(...multipliers),
  };
  return { multipliers, odds };
}

function tablePricing(game: TableGame, tables: PayTables): Pricing {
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
    winChance: (params) => find(params)?.odds.expectedWins,
    odds(params, outcome) {
      const multiplier = paid(params, outcome);
      const odds = find(params)?.odds;
      if (!odds || multiplier === undefined) return undefined;
      return multiplier > 1 ? { ...odds, wins: 1 } : odds;
    },
  };
}

/** Each row of the table runs from the centre outwards. */
export function plinkoPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ rows }) => rows,
      entry(_params, { path, slot }, rows) {
        const landed = path?.length === rows ? slotOf(path) : slot;
        return landed === undefined ? undefined : Math.floor(Math.abs(landed - rows / 2));
      },
      chance(entry, rows) {
        const slot = Math.ceil(rows / 2) + entry;
        return ((slot * 2 === rows ? 1 : 2) * choose(rows, slot)) / 2 ** rows;
      },
    },
    tables,
  );
}

/** Each row of the table runs from no hit upwards. */
export function kenoPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ picks }) => (countDistinct(picks) === picks?.length ? picks.length : undefined),
      entry: ({ picks = [] }, { drawn }) =>
        drawn?.length === KENO_DRAWN ? picks.filter((pick) => drawn.includes(pick)).length : undefined,
      chance: (hits, picks) =>
        (choose(KENO_DRAWN, hits) * choose(KENO_NUMBERS - KENO_DRAWN, picks - hits)) /
        choose(KENO_NUMBERS, picks),
    },
    tables,
  );
}

/** Each row of the table lists the segments. */
export function wheelPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ segments }) => segments,
      entry: (_params, { segment }) => segment,
      chance: (_segment, segments) => 1 / segments,
    },
    tables,
  );
}
