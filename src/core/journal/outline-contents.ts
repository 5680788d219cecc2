import { byTime, type Moment } from '../moment.ts';
import type { Kind, ObservationOf } from '../observation.ts';
import type { Range } from './ranges.ts';

/** A seed fact, a look-up, a chosen method or a time unrecorded. */
export type Note<K extends Kind = Kind> = Moment & {
  position: number;
  item: ObservationOf<K>;
  under?: string;
  /** The hashes that would commit to its seed. */
  fits?: string[];
  /** For a look-up: the position of its bet. */
  bet?: number;
};

/** Neighbouring observations of one document that are alike in all that decides their session: mostly bets. */
export interface Run extends Range {
  recorder: string;
  /** Of its first observation. */
  seq: number;
  account?: string;
  scope?: string;
  bets: number;
  /** When the first request left and the last reply came. */
  began: Moment;
  ended: Moment;
  /** The hash that its bets name, or the hashes of their seed. */
  names?: string[];
  clientSeed?: string;
  /** The nonces that its first and last bet state. */
  nonces?: [number, number];
  under?: string;
  /** Its session, where that is not in question: an import names it, or the seeding does. Empty for none. */
  session?: string;
  isImported?: true;
  /** It only tells more of the bet at this position, and goes where that goes. */
  follows?: number;
  /** In a journal of shared rounds: the round of its bets or, of imported rows, the last one that lacks its hash. */
  inRound?: { game: string; roundId?: string; number?: number };
  /** Imported rows that repeat a recorded bet and name its hash. */
  twins?: Mention[];
  /** In a trail of promises: its last reading. */
  promise?: { position: number; hash: string; time: number };
  /** In a trail of promises: no reading has followed its last bet. */
  isSpent?: true;
  /** In a trail of promises: the hash of a first bet that was not dealt from the open promise, and when that was made. */
  unpromised?: { hash: string; since: number };
}

/** An observation that tells of an earlier bet. */
export interface Mention {
  position: number;
  bet: number;
  names?: string[];
}

export interface OutlineContents {
  /** Both in the journal's order. */
  notes: readonly Note[];
  runs: readonly Run[];
}

export const isKind =
  <K extends Kind>(...kinds: K[]) =>
  (note: Note): note is Note & Note<K> =>
    kinds.some((kind) => kind === note.item.kind);

/** A method that the log holds for its site. One that a file brought is only its own session's. */
export const isSiteScheme = (note: Note): note is Note & Note<'scheme'> =>
  note.item.kind === 'scheme' && note.item.source !== 'imported';

export const instant = (recorder: string, seq: number, time: number): Moment => ({
  recorder,
  seq,
  time,
  took: 0,
  lag: 0,
});

/** Widens a run's times to hold one more exchange. */
export function widenTimes(
  { began, ended }: Pick<Run, 'began' | 'ended'>,
  { seq, time, took, lag }: Omit<Moment, 'recorder'>,
): void {
  began.seq = Math.min(began.seq, seq - lag);
  began.time = Math.min(began.time, time - took);
  ended.seq = Math.max(ended.seq, seq);
  ended.time = Math.max(ended.time, time);
}

/** The site's method and trust. */
export const latestScheme = (notes: readonly Note[]): Note<'scheme'> | undefined =>
  notes.filter(isSiteScheme).sort(byTime).at(-1);
