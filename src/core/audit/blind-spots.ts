import { type Entry, gapStart, type Moment } from '../moment.ts';
import type { Ledger } from './ledger.ts';

/** A period in which the seeds may have changed unseen: a pause, a time unrecorded, or a rotation with no answer. */
export interface BlindSpot {
  from: number;
  entry: Entry<'gap'>;
}

export function blindSpotsOf(ledger: Ledger): BlindSpot[] {
  const rotations = ledger.entries('rotation');
  // An answer may still come after we have stopped waiting for it.
  const isAnswered = (gap: Entry<'gap'>): boolean =>
    rotations.some(
      ({ recorder, seq, lag, time, took }) =>
        recorder === gap.recorder && seq - lag === gap.seq - gap.lag && time - took === gap.time - gap.took,
    );
  return ledger.entries('gap').flatMap((entry) => {
    const { reason, cause } = entry.item;
    if (reason === 'unreadable' || reason === 'deleted') return [];
    if (cause === 'unanswered-rotation' && isAnswered(entry)) return [];
    return { from: gapStart(entry), entry };
  });
}

export function spotsBetween(
  spots: readonly BlindSpot[],
  earlier: Moment,
  later: Pick<Moment, 'time'>,
): BlindSpot[] {
  return spots.filter(({ from, entry }) => entry.time >= earlier.time - earlier.took && from <= later.time);
}
