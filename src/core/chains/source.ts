import type { ChainStep } from './walk.ts';

/** Game numbers, both ends included. */
export type Span = readonly [first: number, last: number];

export const isWithin = (round: number | undefined, span: Span | undefined): boolean =>
  round !== undefined && span !== undefined && round >= span[0] && round <= span[1];

export interface ChainLink {
  round: number;
  hash: string;
}

/** No two of a chain's `links` are further apart. */
export const LINK_SPACING = 200_000;

/** The SHA-256 of each round's hash is the hash of the round before. */
export interface Chain {
  step: ChainStep;
  /** The rounds that are on it for all that is known. Absent where the site does not number its rounds. */
  rounds?: Span;
  /** Those of them that surely are. The site may have begun another chain after them. */
  surely?: Span;
  /** The hash before its first round, if the site published that for this chain. */
  end?: ChainLink;
  /** Hashes of past rounds, oldest first. Each leads to the one before it, and the first to `end`. */
  links?: readonly ChainLink[];
  /** The number of its last round, where its length was published. */
  last?: number;
  /** It tells whether a round without a number is of this chain. */
  salt?: string;
  /** Only this host of the site plays it. */
  host?: string;
}

export interface SaltPeriod {
  /** Empty where the result comes from the hash alone. Absent where we cannot deal these rounds. */
  salt?: string;
  /** The rounds that it may have dealt. Absent where that is not known. */
  rounds?: Span;
  /** The rounds that it is confirmed for. Without any, it can match and cannot accuse. */
  surely?: Span;
  host?: string;
}

/** Where the rounds of a game that all play at once get their hash and their salt. */
export interface CrashSource {
  /**
   * - `chain`: the hashes form a chain, and one salt serves many rounds
   * - `beacon`: each round has its own committed seed, and a drand beacon in place of a salt
   * - `players`: each round has its own committed seed, and its first players' seeds, joined, in place of a salt
   */
  kind: 'chain' | 'beacon' | 'players';
  /** Oldest first. A round that is in none of them is on a chain of which nothing is known. */
  chains: readonly Chain[];
  /** Oldest first. */
  salts: readonly SaltPeriod[];
  /** A higher game number is refused. */
  lastRound?: number;
  /** A round's hash reaches the page only when the player opens the game's history. */
  isOnlyInHistory?: true;
}
