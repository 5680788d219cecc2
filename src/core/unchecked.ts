/** Why a round could not be checked. */
export const UNCHECKED_REASONS = [
  'unknown-site',
  'unknown-game',
  'hash-chain',
  'unknown-settings',
  'outcome-not-seen',
  'nonce-undecidable',
  'method-unconfirmed',
  'client-seed-unknown',
  /** The seed does not fit the hash, so nothing can be recomputed from it. */
  'seed-mismatch',
  // A reason's place in this list is stored, so new ones go last.
  'end-not-seen',
  'payout-not-seen',
  'terms-differ',
  'bet-unaccounted',
  /** No seeds could give the result that was shown. */
  'impossible-result',
  /** The player typed a seed that the rounds do not fit beyond luck. */
  'typed-seed',
  /** Crash: the result fits no salt that we know, and the site may have another. */
  'salt-unknown',
  /** Crash: the round came with another salt than its chain has. */
  'salt-differs',
  /** Crash: it fails the hash that a later one gives for its number, and either of those may be wrong. */
  'round-guessed',
  /** Crash: it is 0.01 below the result, where the site's page is known to show some so. */
  'shown-low',
] as const;
export type UncheckedReason = (typeof UNCHECKED_REASONS)[number];
