import { groupBy } from '../group-by.ts';
import type { Odds } from '../rules.ts';

export type Row<V> = readonly [value: V, chance: number];

/** A site may send a multiplier as a 32-bit float. */
const FLOAT_NOISE = 2e-7;

export const isNear = (due: number, shown: number): boolean => Math.abs(due - shown) <= due * FLOAT_NOISE;

/** Without the dust of binary arithmetic: 0.1 + 0.2 is 0.3. */
export const tidy = (multiplier: number): number => Number(multiplier.toPrecision(12));

/** From two places to six. With more, a figure is within the noise. */
const SCALES = [1e2, 1e3, 1e4, 1e5, 1e6];

/** Whether this prize could be written so: whole, or cut or rounded. 1.53125 is also 1.53, 1.5312 and 1.5313. */
export function isShownAs(prize: number, shown: number): boolean {
  if (isNear(prize, shown)) return true;
  if (Math.abs(prize - shown) > 0.01 + prize * FLOAT_NOISE) return false;
  return SCALES.some((scale) => {
    const units = tidy(prize * scale);
    return isNear(Math.floor(units) / scale, shown) || isNear(Math.round(units) / scale, shown);
  });
}

/** Every way in which independent parts can fall, with equal totals merged. */
export function combine(
  parts: readonly (readonly Row<number>[])[],
  join: (a: number, b: number) => number,
): Row<number>[] {
  const both = (these: readonly Row<number>[], those: readonly Row<number>[]) => {
    const chances = new Map<number, number>();
    for (const [a, chanceOfA] of these) {
      for (const [b, chanceOfB] of those) {
        const value = tidy(join(a, b));
        chances.set(value, (chances.get(value) ?? 0) + chanceOfA * chanceOfB);
      }
    }
    return [...chances];
  };
  return [...parts.reduce(both)];
}

/** All that one bet can pay for each unit staked, and the chance of each. */
export class Prizes {
  /** Made when first needed. The tables of plinko, keno and wheel never need it. */
  private byCent: Map<number, Row<number>[]> | undefined;
  private readonly lost: Odds;

  constructor(private readonly rows: readonly Row<number>[]) {
    const expect = (value: (prize: number) => number) =>
      rows.reduce((sum, [prize, chance]) => sum + chance * value(prize), 0);
    const mean = expect((prize) => prize);
    this.lost = {
      unit: 'bets',
      trials: 1,
      wins: 0,
      expectedWins: expect((prize) => Number(prize > 1)),
      mean,
      variance: expect((prize) => (prize - mean) ** 2),
      best: rows.reduce((best, [prize]) => Math.max(best, prize), 0),
      worstFall: mean - rows.reduce((least, [prize]) => Math.min(least, prize), mean),
    };
  }

  get winChance(): number {
    return this.lost.expectedWins;
  }

  odds(prize: number): Odds {
    return prize > 1 ? { ...this.lost, wins: 1 } : this.lost;
  }

  /** The chance of the prizes that could be shown as this multiplier. It is 0 if the bet has none. */
  chanceOf(shown: number): number {
    if (!(shown >= 0 && shown <= this.lost.best * 2)) return 0;
    this.byCent ??= groupBy(this.rows, ([prize]) => Math.round(prize * 100));
    const reach = 1 + Math.ceil(shown * 100 * FLOAT_NOISE);
    let total = 0;
    for (let cent = Math.round(shown * 100) - reach; cent <= shown * 100 + reach; cent++) {
      for (const [prize, chance] of this.byCent.get(cent) ?? []) if (isShownAs(prize, shown)) total += chance;
    }
    return total;
  }
}

/** One prize, or nothing. */
export const singlePrize = (prize: number, chance: number): Prizes =>
  new Prizes([
    [0, 1 - chance],
    [prize, chance],
  ]);

/** Works out a bet's prizes when they are first asked for, once. Only settings that the game has may be passed. */
export function lazily<K extends readonly (string | number)[]>(
  rowsOf: (...key: K) => readonly Row<number>[],
) {
  const known = new Map<string, Prizes>();
  return (...key: K): Prizes => {
    const prizes = known.get(key.join()) ?? new Prizes(rowsOf(...key));
    known.set(key.join(), prizes);
    return prizes;
  };
}
