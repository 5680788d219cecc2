import type { LuckReport } from '../luck.ts';
import type { ObservationOf, Source } from '../observation.ts';
import type { PayoutCheck } from '../rules.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import {
  type Counts,
  type Finding,
  type RoundVerdict,
  type SessionVerdict,
  UNCHECKED_REASONS,
  type UncheckedReason,
} from '../verdict.ts';
import type { Column } from './column.ts';

export interface UnrecordedPeriod {
  from: number;
  to: number;
  reason: Exclude<ObservationOf<'gap'>['reason'], 'deleted'>;
}

/** What the audit says of a session. Its size does not grow with the rounds. */
export interface SessionReport {
  verdict: SessionVerdict;
  hash?: string;
  rounds: number;
  counts: Counts;
  uncheckedBy: Partial<Record<UncheckedReason, number>>;
  /** Mismatches first, then warnings, then notes. */
  findings: Finding[];
  games: Record<string, number>;
  imported: number;
  /** How many results the player marked, where there is any. */
  marked?: number;
  payouts: Record<PayoutCheck['status'], number>;
  luck: LuckReport;
  unrecorded: UnrecordedPeriod[];
  /** The times of the first and last round, or of the observations where there is none. */
  firstAt: number;
  lastAt: number;
  /** When and where the hash was first seen. */
  committed?: { at: number; source: Source };
  clientSeed?: string;
  /** Only a seed that fits the hash and is no longer in use. */
  serverSeed?: string;
  revealedAt?: number;
  /** A seed has yet to be shown, which a mismatch would otherwise hide from the verdict. */
  awaitsSeed?: boolean;
  /** Another pair has taken over. */
  retired: boolean;
  /** The seed was given away and is still in use: it must not be shown or exported. */
  seedLive: boolean;
  method?: MethodChoice;
}

/** One entry for each round, in the order played. Columns keep a million rounds small. */
export interface RoundTable {
  /** Where in the session's file the round was first and last seen. */
  first: Column;
  last: Column;
  /** -1 where it is not known. */
  nonces: Column;
  /** Indexes into `ROUND_STATES`, plus `SHORT_PAID`. */
  states: Uint8Array;
  /** By index, for the rounds whose seeds are neither their own nor the session's. */
  seeds?: Map<number, RoundSeeds>;
}

export interface RoundSeeds {
  hash?: string;
  serverSeed?: string;
  clientSeed?: string;
}

export const ROUND_STATES = ['match', 'mismatch', 'waiting', ...UNCHECKED_REASONS] as const;
export type RoundState = (typeof ROUND_STATES)[number];

/** Set beside a state when the payout fell short, which makes the round a mismatch whatever its outcome. */
export const SHORT_PAID = 0x80;

export interface RoundJudgement {
  verdict: RoundVerdict;
  /** The outcome's own verdict, or the reason that it is unchecked. */
  state: RoundState;
  shortPaid: boolean;
}

export function decodeState(code: number): RoundJudgement {
  const state = ROUND_STATES[code & ~SHORT_PAID] ?? 'nonce-undecidable';
  const shortPaid = (code & SHORT_PAID) !== 0;
  const ofOutcome = state === 'match' || state === 'mismatch' || state === 'waiting' ? state : 'unchecked';
  return { verdict: shortPaid ? 'mismatch' : ofOutcome, state, shortPaid };
}

/** A round put together from its observations, for a screen or a report. */
export interface AuditedRound extends RoundJudgement {
  index: number;
  round: ObservationOf<'round'>;
  nonce?: number;
  /** The seeds that it was checked with. */
  clientSeed?: string;
  serverSeed?: string;
  hash?: string;
  /** The player marked the outcome, because the page could not be read. */
  comparedByPlayer: boolean;
}

export interface AuditResult {
  report: SessionReport;
  table: RoundTable;
}

/** Observations of rounds that were filed here and turn out to belong to another pair. */
export interface Handover {
  hash: string;
  positions: number[];
}
