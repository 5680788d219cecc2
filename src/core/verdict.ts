export type RoundVerdict = 'match' | 'mismatch' | 'waiting' | 'unchecked';
export type SessionVerdict = 'mismatch' | 'waiting' | 'warning' | 'incomplete' | 'match';
export type Counts = Record<RoundVerdict, number>;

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
] as const;
export type UncheckedReason = (typeof UNCHECKED_REASONS)[number];

export const FINDING_LEVELS = {
  'seed-mismatch': 'mismatch',
  'outcome-mismatch': 'mismatch',
  'payout-mismatch': 'mismatch',
  'next-hash-broken': 'mismatch',
  'client-seed-changed': 'mismatch',
  'nonce-reused': 'mismatch',
  'no-prior-commitment': 'warning',
  'screen-differs': 'warning',
  'method-disagrees': 'warning',
  'seed-exposed-early': 'warning',
  'late-commitment': 'warning',
  'nonce-gap': 'warning',
  'skipped-wins': 'warning',
  'unanswered-bet': 'warning',
  'order-unknown': 'note',
  'site-chose-client-seed': 'note',
  'biased-scheme': 'note',
  'recording-interrupted': 'note',
  'method-variant': 'note',
  overpaid: 'note',
  'counter-disagrees': 'note',
  'clock-changed': 'note',
  'likely-cause': 'note',
} as const;

export type FindingCode = keyof typeof FINDING_LEVELS;
export type FindingLevel = (typeof FINDING_LEVELS)[FindingCode];

/** An observation that a finding rests on. */
export interface Ref {
  /** Its place in the session's file, from 0. */
  position: number;
  /** For a round: its place among the session's rounds, from 0. */
  round?: number;
}

export const MAX_REFS = 100;

/**
 * `data` describes the first case:
 * - seed-mismatch: hash, serverSeed, seedHash (what the seed does hash to)
 * - outcome-mismatch: game, nonce
 * - payout-mismatch, overpaid: game, currency and the fields of `PayoutCheck`
 * - next-hash-broken: promised, active
 * - client-seed-changed: sent, used, lookAlike
 * - nonce-reused: nonce
 * - no-prior-commitment: cause (`late`, `never` or `imported`)
 * - screen-differs: subject (`board`, `hash` or `client-seed`), and for the last two screen, reply
 * - method-disagrees: fitting, failing
 * - nonce-gap: missing
 * - skipped-wins: skipped, wins, expected, oneIn
 * - unanswered-bet: game, nonce, amount, currency, and once the seed is known multiplier
 * - biased-scheme: the rule's `bias`
 * - method-variant: game, variant
 * - counter-disagrees: counter
 * - likely-cause: cause, from `diagnose`
 */
export interface Finding {
  code: FindingCode;
  count: number;
  data: Record<string, string | number | boolean>;
  /** At most `MAX_REFS`. */
  refs: Ref[];
}
