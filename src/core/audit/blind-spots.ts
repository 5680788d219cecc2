import { gapStart, type Moment, type TimedObservation } from '../moment.ts';
import type { RoundColumns } from './round-columns.ts';

/** A period in which the seeds may have changed unseen: a pause, a time unrecorded, or a rotation with no answer. */
export interface BlindSpot {
  from: number;
  timed: TimedObservation<'gap'>;
}

export function blindSpotsOf(columns: RoundColumns): BlindSpot[] {
  const rotations = columns.observations('rotation');
  // An answer may still come after we have stopped waiting for it.
  const isAnswered = (gap: TimedObservation<'gap'>): boolean =>
    rotations.some(
      ({ recorder, seq, lag, time, took }) =>
        recorder === gap.recorder && seq - lag === gap.seq - gap.lag && time - took === gap.time - gap.took,
    );
  return columns.observations('gap').flatMap((timed) => {
    const { reason, cause } = timed.item;
    if (reason === 'unreadable' || reason === 'deleted') return [];
    if (cause === 'unanswered-rotation' && isAnswered(timed)) return [];
    return { from: gapStart(timed), timed };
  });
}

export function spotsBetween(
  spots: readonly BlindSpot[],
  earlier: Moment,
  later: Pick<Moment, 'time'>,
): BlindSpot[] {
  return spots.filter(({ from, timed }) => timed.time >= earlier.time - earlier.took && from <= later.time);
}
