import { furthestStray } from '../luck.ts';
import type { Frequencies, Totals } from './lines.ts';

/** Where chance leaves a net 99 times in 100, or more often. */
export interface Band {
  expected: number;
  low: number;
  high: number;
}

const largest = (frequencies: Frequencies): number => Math.max(0, ...Object.keys(frequencies).map(Number));

export function bandOf(totals: Totals): Band {
  const [staked, expected, variance] = [
    Number(totals.staked),
    Number(totals.expected),
    Number(totals.variance),
  ];
  const low = Math.max(0, expected - furthestStray(variance, largest(totals.falls)));
  const high = Math.min(Number(totals.best), expected + furthestStray(variance, largest(totals.rises)));
  return { expected: expected - staked, low: low - staked, high: high - staked };
}
