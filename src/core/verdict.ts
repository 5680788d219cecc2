import type { Diagnosis } from './diagnose.ts';
import type { Params } from './play.ts';
import type { BelowClaim, EdgeEveryStep } from './returns/report.ts';
import type { PayoutCheck } from './rules.ts';
import type { TypedSeeds } from './typed-seeds.ts';
import { UNCHECKED_REASONS } from './unchecked.ts';

export { UNCHECKED_REASONS, type UncheckedReason } from './unchecked.ts';

export type RoundVerdict = 'match' | 'mismatch' | 'waiting' | 'unchecked';
export type SessionVerdict = 'mismatch' | 'waiting' | 'warning' | 'incomplete' | 'match';
export type Counts = Record<RoundVerdict, number>;

/** A result's own verdict, or the reason that its round is unchecked. */
export const ROUND_STATES = ['match', 'mismatch', 'waiting', ...UNCHECKED_REASONS] as const;
export type RoundState = (typeof ROUND_STATES)[number];

/** `hasFailed`: a check other than the result's has failed, which makes the round a mismatch whatever its result. */
export function verdictOfRound(state: RoundState, hasFailed: boolean): RoundVerdict {
  if (hasFailed) return 'mismatch';
  return state === 'match' || state === 'mismatch' || state === 'waiting' ? state : 'unchecked';
}

/** The gravest first. Findings are listed in this order. */
export const FINDING_LEVELS = {
  'seed-mismatch': 'mismatch',
  'outcome-mismatch': 'mismatch',
  'bet-changed': 'mismatch',
  'payout-mismatch': 'mismatch',
  'next-hash-broken': 'mismatch',
  'chain-broken': 'mismatch',
  'client-seed-changed': 'mismatch',
  'nonce-reused': 'mismatch',
  'typed-seed': 'warning',
  'skipped-wins': 'warning',
  'refused-wins': 'warning',
  'edge-every-step': 'warning',
  'return-below-claim': 'warning',
  'bet-unaccounted': 'warning',
  'terms-differ': 'warning',
  'pair-changed-unasked': 'warning',
  'cash-out-ignored': 'warning',
  'win-untold': 'warning',
  'result-changed': 'warning',
  'salt-changed': 'warning',
  'chain-unanchored': 'warning',
  'beacon-unsigned': 'warning',
  'beacon-before-bet': 'warning',
  'screen-differs': 'warning',
  'impossible-result': 'warning',
  'method-disagrees': 'warning',
  'seed-exposed-early': 'warning',
  'unanswered-bet': 'warning',
  'late-commitment': 'warning',
  'nonce-gap': 'warning',
  'no-prior-commitment': 'warning',
  'order-unknown': 'note',
  'site-chose-client-seed': 'note',
  'deal-not-described': 'note',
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

/** One way in which a round was settled otherwise than it was asked for. */
export type Difference = {
  /**
   * `picks` and `moves`: another choice was settled than the one sent. `cash-out`: the round was lost by a choice
   * that was never sent. `payout`: it paid less than a rule gives that is only a guess.
   */
  field: keyof Params | 'cash-out' | 'amount' | 'currency' | 'payout';
  /** What was sent, or should have been paid. Absent for `cash-out`, and for a win whose prize is not known. */
  expected?: string;
  settled?: string;
  /** Of an `amount` or a `payout`. */
  currency?: string;
};

type Flat<T> = { [K in keyof T]: T[K] };
type Nothing = Record<never, never>;
type PayoutData = Flat<PayoutCheck & { game: string; currency?: string }>;
type WinsData = { wins: number; expected: number; oneIn: number };

/** What a finding tells of its first case. */
export interface FindingData {
  /** `seedHash` is what the seed does hash to. */
  'seed-mismatch': { hash?: string; serverSeed?: string; seedHash?: string };
  /** `marked`: every such result is one that the player marked. `confirmed`: of a stated round's method. `tried`: that is a scheme, and no casino's own. */
  'outcome-mismatch': { game: string; nonce?: number; marked?: true; confirmed?: boolean; tried?: true };
  'bet-changed': Flat<Difference & { game: string }>;
  /** A win that paid nothing, under no firm pay rule, has no `expected` or `difference`. */
  'payout-mismatch': PayoutData;
  'next-hash-broken': { promised?: string; active?: string };
  /** `later` should give `earlier` after `steps` hashes. `number` is the later round's. */
  'chain-broken': { game: string; earlier: string; later: string; steps: number; number?: number };
  /** The round went on for so many seconds after the player had asked to cash out. */
  'cash-out-ignored': { game: string; seconds: number };
  /** The round went past this automatic cash-out, and the site said nothing of the bet. */
  'win-untold': { game: string; target: number };
  'result-changed': { game: string; first?: number; second?: number };
  'salt-changed': { game: string };
  /** `end`: the one that the site published. */
  'chain-unanchored': { game: string; hash: string; end?: string; number?: number };
  /** The round's beacon had been public for so many seconds when the bet was sent, by the player's clock. */
  'beacon-before-bet': { drandRound: number; seconds: number };
  'beacon-unsigned': { drandRound?: number };
  'client-seed-changed': { sent: string; used: string; lookAlike: boolean };
  'nonce-reused': { nonce: number };
  'typed-seed': { typed: TypedSeeds };
  'skipped-wins': Flat<WinsData & { skipped: number }>;
  'refused-wins': Flat<WinsData & { refused: number }>;
  'edge-every-step': Flat<EdgeEveryStep>;
  'return-below-claim': Flat<BelowClaim>;
  'bet-unaccounted': { game: string; answer: 'no-bet' | 'earlier-bet' | 'other-game' | 'other-account' };
  'terms-differ': Flat<Difference & { game: string }>;
  /** `sent`: the client seed of a rotation whose answer was lost. `used`: the new pair's. */
  'pair-changed-unasked': { previous: string; sent?: string; used?: string };
  'screen-differs': { subject: 'board' | 'hash' | 'client-seed'; screen?: string; reply?: string };
  'impossible-result': { game: string; nonce?: number };
  'method-disagrees': { fitting: number; failing: number };
  'seed-exposed-early': Nothing;
  /** `multiplier`: what it would have paid, once the seed is known. */
  'unanswered-bet': { game: string; nonce?: number; amount?: string; currency?: string; multiplier?: number };
  'late-commitment': Nothing;
  'nonce-gap': { missing: number; cause?: 'paused' };
  'no-prior-commitment': { cause: 'late' | 'never' | 'imported' };
  'order-unknown': Nothing;
  'site-chose-client-seed': Nothing;
  /** `from` and `until`: when the site is known to have dealt by that version. */
  'deal-not-described': { game: string; version: string; from?: number; until?: number };
  /** A `Bias`. */
  'biased-scheme': Record<string, string | number>;
  'recording-interrupted': { reason: InterruptionReason };
  'method-variant': { game: string; variant?: string };
  overpaid: PayoutData;
  'counter-disagrees': { counter?: number };
  'clock-changed': Nothing;
  'likely-cause': Flat<Diagnosis>;
}

export type InterruptionReason =
  | 'unreadable'
  | 'not-recording'
  | 'paused'
  | 'overflow'
  | 'storage'
  | 'damaged'
  | 'body-missing'
  | 'body-cut';

/** A union typed by its code: `Finding<'nonce-gap'>` has `data.missing`. */
export type Finding<C extends FindingCode = FindingCode> = {
  [Code in C]: {
    code: Code;
    count: number;
    data: FindingData[Code];
    /** At most `MAX_REFS`. */
    refs: Ref[];
  };
}[C];

export function findingOf<C extends FindingCode>(findings: Finding[], code: C): Finding<C> | undefined {
  return findings.find((finding) => finding.code === code) as Finding<C> | undefined;
}

/** The results that fail are all ones that the player marked by hand. */
export const isOwnMarks = (finding: Finding): boolean =>
  finding.code === 'outcome-mismatch' && finding.data.marked === true;

export const WARNINGS = (Object.keys(FINDING_LEVELS) as FindingCode[]).filter(
  (code) => FINDING_LEVELS[code] === 'warning',
);

export const warningsIn = (findings: readonly Finding[]): FindingCode[] =>
  findings.map(({ code }) => code).filter((code) => FINDING_LEVELS[code] === 'warning');

/** Every file of rounds has the warning that it cannot show when its hashes were seen, so that one does not count. */
export const warningsOfFile = (findings: readonly Finding[]): FindingCode[] =>
  warningsIn(findings).filter((code) => code !== 'no-prior-commitment');
