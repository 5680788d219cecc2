import { minus, plus } from '../money.ts';
import type { Counts } from '../verdict.ts';

/**
 * How often each value comes. Unlike a maximum, it survives taking a session away: `{ 5: 1, 9: 1 }` without
 * `{ 9: 1 }` still says that the largest is 5.
 */
export type Frequencies = Record<string, number>;

/** The figures of some rounds in one currency. They can be added and taken away without loss. */
export interface Totals extends Counts {
  /** Rounds whose stake or payout is not on record. They are in none of the sums. */
  unpriced: number;
  staked: string;
  paid: string;
  /** What the odds lead one to expect of `paid`. A round whose odds are not known counts with what it did pay. */
  expected: string;
  withoutOdds: number;
  variance: string;
  /** The most that `paid` could have been. */
  best: string;
  /** The most that one bet could have paid above, or below, its expectation, rounded up. */
  rises: Frequencies;
  falls: Frequencies;
  /** The longest runs of losses, as `runName` writes them. */
  runs: Frequencies;
}

/** One hour of one game in one currency. */
export interface Line extends Totals {
  /** In the player's time zone: `2026-03-14`, and 0 to 23. */
  day: string;
  hour: number;
  game: string;
  /** In lower case, and '' where the rounds name none. */
  currency: string;
}

/** Losses in a row. Chance gives a run like it about once in `oneIn` such bets. */
export interface LosingRun {
  length: number;
  oneIn: number;
}

const COUNTS = ['match', 'mismatch', 'waiting', 'unchecked', 'unpriced', 'withoutOdds'] as const;
const SUMS = ['staked', 'paid', 'expected', 'variance', 'best'] as const;
const FREQUENCIES = ['rises', 'falls', 'runs'] as const;

export const NO_TOTALS: Totals = {
  ...{ match: 0, mismatch: 0, waiting: 0, unchecked: 0, unpriced: 0, withoutOdds: 0 },
  ...{ staked: '0', paid: '0', expected: '0', variance: '0', best: '0' },
  ...{ rises: {}, falls: {}, runs: {} },
};

export const roundsIn = ({ match, mismatch, waiting, unchecked }: Counts): number =>
  match + mismatch + waiting + unchecked;

/** False where no round has both its stake and its payout, so that a sum of 0 would be a guess. */
export const hasSums = (totals: Totals): boolean => roundsIn(totals) > totals.unpriced;

export const netOf = ({ staked, paid }: Pick<Totals, 'staked' | 'paid'>): string => minus(paid, staked);

export function dayOf(at: number): string {
  const date = new Date(at);
  const digits = (number: number, length: number): string => String(number).padStart(length, '0');
  return `${digits(date.getFullYear(), 4)}-${digits(date.getMonth() + 1, 2)}-${digits(date.getDate(), 2)}`;
}

export const runName = ({ length, oneIn }: LosingRun): string => `${length} ${oneIn}`;

/** Of equally long runs, the rarest. */
export function longestRun({ runs }: Pick<Totals, 'runs'>): LosingRun | undefined {
  const all = Object.keys(runs).map((name) => {
    const [length = 0, oneIn = 0] = name.split(' ').map(Number);
    return { length, oneIn };
  });
  return all.sort((a, b) => b.length - a.length || b.oneIn - a.oneIn)[0];
}

function addFrequencies(sum: Frequencies, more: Frequencies, sign: number): Frequencies {
  const frequencies = { ...sum };
  for (const [value, count] of Object.entries(more)) {
    frequencies[value] = (frequencies[value] ?? 0) + sign * count;
    if (frequencies[value] === 0) delete frequencies[value];
  }
  return frequencies;
}

/** With a `sign` of -1 it takes `more` away. */
export function addTotals<T extends Totals>(sum: T, more: Totals, sign: 1 | -1 = 1): T {
  const totals: Totals = { ...sum };
  for (const name of COUNTS) totals[name] += sign * more[name];
  for (const name of SUMS) totals[name] = (sign > 0 ? plus : minus)(sum[name], more[name]);
  for (const name of FREQUENCIES) totals[name] = addFrequencies(sum[name], more[name], sign);
  return totals as T;
}

const nameOf = ({ day, hour, game, currency }: Line): string => JSON.stringify([day, hour, game, currency]);

/** `lines` with the lines of one session, `before`, replaced by those that it has `now`. */
export function replaceLines(lines: readonly Line[], before: readonly Line[], now: readonly Line[]): Line[] {
  const byName = new Map(lines.map((line) => [nameOf(line), line]));
  const add = (line: Line, sign: 1 | -1): void => {
    const name = nameOf(line);
    byName.set(name, addTotals(byName.get(name) ?? { ...line, ...NO_TOTALS }, line, sign));
  };
  for (const line of before) add(line, -1);
  for (const line of now) add(line, 1);
  return [...byName.values()].filter((line) => roundsIn(line) > 0);
}

/** Sums lines by any key. Amounts of different currencies must not meet, so the key has to tell those apart. */
export function totalsBy<L extends Line>(lines: readonly L[], keyOf: (line: L) => string): L[] {
  const sums = new Map<string, L>();
  for (const line of lines) {
    const sum = sums.get(keyOf(line));
    sums.set(keyOf(line), sum ? addTotals(sum, line) : line);
  }
  return [...sums.values()];
}
