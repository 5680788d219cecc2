import type { Run } from '../journal/outline-contents.ts';
import type { Range } from '../journal/ranges.ts';
import type { Observation, ObservationOf } from '../observation.ts';

/**
 * How rounds get their seeds, and what commits to them. The popup and the journal load it, so its audit is kept apart,
 * as an entry of `SEEDING_AUDITS`.
 */
export interface Seeding {
  /** A counter tells the rounds of one seed apart. Without one, every round is dealt at nonce 0. */
  hasNonce: boolean;
  /** Each round has its own server seed, so the player has none to change. */
  hasSeedPerRound: boolean;
  /** `commit` gives the hashes that would commit to a seed. */
  outliner(commit: (seed: string) => string[]): Outliner;
  /** Takes all of a journal's runs, and tells where each one goes that names a session. */
  sessionsOf(runs: readonly Run[]): (run: Run) => NamedSession;
  /** What the runs of a session in use must keep when it is deleted, so that the next bet can still be checked. */
  openPromiseIn(runs: readonly Run[]): OpenPromise | undefined;
  /** `hash` is that of the session whose record will be followed. */
  watchLiveSeeds(hash: string | undefined): LiveSeedWatch;
}

/** What the observations of one run have in common. Attribution decides the session of a run that names none. */
export type RunTraits = Pick<
  Run,
  | 'account'
  | 'scope'
  | 'names'
  | 'clientSeed'
  | 'session'
  | 'isImported'
  | 'follows'
  | 'unpromised'
  | 'inRound'
>;

/** A seeding's part in outlining one journal. It is given the observations in the journal's order. */
export interface Outliner {
  /** What it has to remember. That is stored with the outline, as JSON. */
  state: unknown[];
  /** The hashes of the pair that a round says it was dealt from. */
  namesOf(round: ObservationOf<'round'>): string[] | undefined;
  traitsOf(item: Observation, where: { recorder: string; time: number; under?: string }): RunTraits;
  /** Called once the observation at `position` has joined the run. */
  extend(run: Run, item: Observation, position: number, time: number): void;
}

export interface NamedSession {
  name: string;
  /** The reading that it starts from, which may lie in the session before. */
  promise?: { position: number };
  /** Until when a later bet could still have joined it. */
  openUntil: number;
}

/** A promised hash that no bet has used: when it was shown, and the observations that bear on it. */
export interface OpenPromise {
  since: number;
  ranges: Range[];
}

export type WithServerSeed = Observation & { serverSeed: string; hash?: string };

/** Follows a record, and can then tell which of its seeds may still be in use. */
export interface LiveSeedWatch {
  /** False for a seed that is spent whatever the record goes on to say. */
  mayBeLive(item: WithServerSeed): boolean;
  follow(item: Observation, skew: number): void;
  isLive(item: WithServerSeed): boolean;
}
