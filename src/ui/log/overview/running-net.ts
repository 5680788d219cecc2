import { type Band, bandOf } from '../../../core/books/band.ts';
import { addTotals, hasSums, type Line, NO_TOTALS, netOf, roundsIn } from '../../../core/books/lines.ts';
import { groupBy } from '../../../core/group-by.ts';

/** Where things stood after so many rounds. */
export interface Point extends Band {
  rounds: number;
  net: number;
}

const MAX_POINTS = 60;

/** The running net of one currency's lines, from nothing, at the end of each hour of play or of every few. */
export function runningNet(lines: readonly Line[]): Point[] {
  const inOrder = lines.filter(hasSums).sort((a, b) => a.day.localeCompare(b.day) || a.hour - b.hour);
  const hours = [...groupBy(inOrder, ({ day, hour }) => `${day} ${hour}`).values()];
  const stride = Math.ceil(hours.length / MAX_POINTS);
  const points: Point[] = [{ rounds: 0, net: 0, expected: 0, low: 0, high: 0 }];
  let sum = NO_TOTALS;
  for (let from = 0; from < hours.length; from += stride) {
    for (const line of hours.slice(from, from + stride).flat()) sum = addTotals(sum, line);
    points.push({ rounds: roundsIn(sum) - sum.unpriced, net: Number(netOf(sum)), ...bandOf(sum) });
  }
  return points;
}
