import { instant, type Run, widenTimes } from '../journal/outline-contents.ts';
import { firstWhere } from '../journal/ranges.ts';
import { type Moment, precedes } from '../moment.ts';
import { type AttributionSteps, type DecisionCache, requestExcerpt } from './excerpt.ts';

/** The time in which a pair changed: from the last sighting of one to the first of the next. An open end has none. */
export interface Border {
  from?: Moment;
  to?: Moment;
}

/**
 * A run or a part of one. Stretches count borders and pairs in turn: with pairs A and B, 0 is before A was seen, 1 is
 * within A, 2 is between A and B, 3 is within B and 4 is after B was last seen.
 */
export type Piece = Run & { stretch: number; run: Run };

function stretchOf(borders: readonly Border[], moment: Moment): number {
  const index = firstWhere(0, borders.length - 1, (at) => {
    const to = borders[at]?.to;
    return !to || !precedes(to, moment);
  });
  const from = borders[index]?.from;
  return from && precedes(moment, from) ? 2 * index - 1 : 2 * index;
}

/** Sorts a run's bets into the stretches of its account. It is read only if a sighting falls inside it. */
export function* piecesOf(
  run: Run,
  borders: readonly Border[],
  cache: DecisionCache,
): AttributionSteps<Piece[]> {
  const [first, last] = [stretchOf(borders, run.began), stretchOf(borders, run.ended)];
  if (first === last) return [{ ...run, run, stretch: first }];
  const skipped = Math.floor(Math.min(first, last) / 2);
  const near = borders.slice(skipped, Math.ceil(Math.max(first, last) / 2) + 1);
  const edges = near.flatMap(({ from, to }) => [from, to].map((edge) => edge && [edge.recorder, edge.seq]));
  const cuts = yield* cache.getOrCompute([run.from, run.to, edges], () => cut(run, near));
  return cuts.map((piece) => ({ ...run, ...piece, run, stretch: piece.stretch + 2 * skipped }));
}

type Cut = Pick<Piece, 'from' | 'to' | 'seq' | 'bets' | 'began' | 'ended' | 'stretch'>;

function* cut({ from, to, recorder }: Run, borders: readonly Border[]): AttributionSteps<Cut[]> {
  const ranges = [{ from, to }];
  const excerpt = yield* requestExcerpt({ ranges, mentions: [] });
  const cuts: Cut[] = [];
  excerpt.each(ranges, (position, member) => {
    const moment = typeof member === 'number' ? excerpt.columns.moment(member) : member;
    const stretchNumber = stretchOf(borders, moment);
    let last = cuts.at(-1);
    if (last?.stretch !== stretchNumber) {
      const { seq, time } = moment;
      const [began, ended] = [instant(recorder, seq, time), instant(recorder, seq, time)];
      last = { from: position, to: position, seq, bets: 0, began, ended, stretch: stretchNumber };
      cuts.push(last);
    }
    last.to = position + 1;
    widenTimes(last, moment);
    if (typeof member === 'number' && excerpt.positionOf(member) === position) last.bets++;
  });
  return cuts;
}
