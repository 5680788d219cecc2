import { gapStart, type Moment, type TimedObservation } from '../moment.ts';
import type { RoundColumns } from './round-columns.ts';

/** A period in which the seeds may have changed unseen: a pause, a time unrecorded, or a rotation with no answer. */
export interface BlindSpot {
  from: number;
  gap: TimedObservation<'gap'>;
}

export function blindSpotsOf(columns: RoundColumns): BlindSpot[] {
  const rotations = columns.observations('rotation');
  // An answer may still come after we have stopped waiting for it.
  const isAnswered = (gap: TimedObservation<'gap'>): boolean =>
    rotations.some(
      ({ recorder, seq, lag, time, took }) =>
        recorder === gap.recorder && seq - lag === gap.seq - gap.lag && time - took === gap.time - gap.took,
    );
  return columns.observations('gap').flatMap((gap) => {
    const { reason, cause } = gap.item;
    if (reason === 'unreadable' || reason === 'deleted') return [];
    if (cause === 'unanswered-rotation' && isAnswered(gap)) return [];
    return { from: gapStart(gap), gap };
  });
}

export function spotsBetween(
  spots: readonly BlindSpot[],
  earlier: Moment,
  later: Pick<Moment, 'time'>,
): BlindSpot[] {
  return spots.filter(({ from, gap }) => gap.time >= earlier.time - earlier.took && from <= later.time);
}
