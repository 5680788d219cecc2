import type { Outcome, Params, Play } from './play.ts';

export interface Seeds {
  serverSeed: string;
  clientSeed: string;
  /** Ignored by a scheme that has none. */
  nonce: number;
}

/** One published way to turn seeds into an outcome. */
export interface Method {
  name: string;
  /** The whole outcome. `shown` only says how many cards to deal. Throws on settings that the game lacks. */
  deal(seeds: Seeds, params: Params, shown?: Outcome): Outcome;
}

export interface PayoutCheck {
  status: 'match' | 'short' | 'over' | 'not-checked';
  /** What falls short or over: the amount paid, the round's multiplier, or the multiplier of a step. */
  subject?: 'payout' | 'multiplier' | 'step';
  /** From 1, for `step`. */
  step?: number;
  expected?: string;
  shown?: string;
  difference?: string;
  /** The return to the player that the shown figure implies, as a percentage. */
  impliedReturn?: number;
  /** Whose table the expected figure comes from, when it is not the site's own. */
  table?: string;
}

export interface PayoutRule {
  /** Judges a round by its shown outcome, so it needs no seed. An open round has steps but no payout. */
  check(play: Play): PayoutCheck;
  /** What an outcome pays for each unit staked, or undefined where the rule cannot say. */
  multiplier(params: Params, outcome: Outcome): number | undefined;
  /** The chance that a bet with these settings pays more than its stake. */
  winChance(params: Params): number | undefined;
}

export interface GameRule {
  /** It reproduces the site's own bets or calculator. Only then can a recorded round be a mismatch. */
  confirmed: boolean;
  /** The site's current method first, then other published ones. */
  variants: readonly [Method, ...Method[]];
  /** An upper bound on the chance that an unrelated nonce fits this shown outcome; 1 if it shows nothing. */
  luck(params: Params, shown: Outcome): number;
  /** Whether everything in `shown` agrees with `dealt`. */
  fits(dealt: Outcome, shown: Outcome, params: Params): boolean;
  /** Why these settings cannot be dealt, if they cannot. */
  problem(params: Params): string | undefined;
  payout?: PayoutRule;
  /** The data of a `biased-scheme` note. */
  bias?: Record<string, string | number>;
}

export interface SiteRules {
  id: string;
  name: string;
  seeding: 'pair' | 'per-bet';
  /** More than one where the site's first nonce is not known. */
  firstNonces: readonly [number, ...number[]];
  /** The lower-case hashes that would commit to this seed: several where the site's way is not known. */
  commit(serverSeed: string): string[];
  games: Readonly<Record<string, GameRule>>;
}
