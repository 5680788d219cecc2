import type { BatchHead, Kind, Observation, ObservationOf } from './observation.ts';

/** When an exchange ran: it ended at `time`, `took` milliseconds and `lag` observations after it began. */
export interface Moment {
  recorder: string;
  seq: number;
  time: number;
  took: number;
  lag: number;
}

/** An observation with its place in time and in its session's file. */
export type TimedObservation<K extends Kind = Kind> = Moment & { position: number; item: ObservationOf<K> };

/** Two tabs share a clock, but a browser may round it. */
export const CLOCK_MARGIN = 25;

/** How long a promised hash counts as just shown. After that, play elsewhere may have used it up. */
export const FRESH_FOR = 10 * 60_000;

export function momentOf(head: BatchHead, item: Observation): Moment {
  const { seq, took = 0, lag = 0 } = item;
  return { recorder: head.recorder, seq, time: item.at + (head.skew ?? 0), took, lag };
}

/** When the time that a gap leaves unrecorded began. */
export const gapStart = ({ time, took, item: { at, since = at } }: TimedObservation<'gap'>): number =>
  time - Math.max(took, at - since);

/** Whether `a` had surely ended before `b` began. */
export function precedes(a: Moment, b: Moment): boolean {
  return a.recorder === b.recorder ? a.seq < b.seq - b.lag : a.time + CLOCK_MARGIN < b.time - b.took;
}

/** Orders by the time of ending. */
export function byTime(a: Moment, b: Moment): number {
  if (a.time !== b.time) return a.time - b.time;
  if (a.recorder === b.recorder) return a.seq - b.seq;
  return a.recorder < b.recorder ? -1 : 1;
}

/** Whether a reading of the screen and one of a reply are close enough to be about the same state. */
export function together(a: Moment, b: Moment): boolean {
  return a.recorder === b.recorder && Math.abs(a.time - b.time) <= 5000;
}
