import type { Line } from '../books/lines.ts';
import type { LuckReport } from '../luck.ts';
import type { ObservationOf, Source } from '../observation.ts';
import type { Sent } from '../play.ts';
import type { GameReturn } from '../returns/report.ts';
import type { PayoutCheck } from '../rules.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import {
  type Counts,
  type Difference,
  type Finding,
  type InterruptionReason,
  ROUND_STATES,
  type RoundState,
  type RoundVerdict,
  type SessionVerdict,
  type UncheckedReason,
  verdictOfRound,
} from '../verdict.ts';
import type { Column } from './columns/column.ts';
import type { SharedRoundFacts, SittingReport } from './sitting/report.ts';

export interface UnrecordedPeriod {
  from: number;
  to: number;
  reason: InterruptionReason;
}

/** For each check, how many rounds it does not apply to. A headline must name these. */
export interface LeftOut {
  /** No hash was given, so the seed was held against none. The session's `hash` is then only its name. */
  hash: number;
  /** The request was not recorded, as for an imported round or one stored by the first release. */
  terms: number;
  /** No firm rule gives the amount due, or the source states none. A win that paid nothing is still caught. */
  payouts: number;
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
  /** By game, where the site has dealt it in several ways: the version of the rounds that name none. */
  versions?: Record<string, string>;
  imported: number;
  /** How many results the player marked, where there is any. */
  marked?: number;
  payouts: Record<PayoutCheck['status'], number>;
  /** Absent from a report of the first release. */
  leftOut?: LeftOut;
  /** What its mismatches cost, where it has any. */
  owed?: Owed;
  /** For each game whose true return could be worked out. */
  returns?: GameReturn[];
  /** Absent in the log, whose books have it. */
  luck?: LuckReport;
  unrecorded: UnrecordedPeriod[];
  /** The times of the first and last round, or of the observations where there is none. */
  firstAt: number;
  lastAt: number;
  /** When and where the hash was first seen. */
  committed?: { at: number; source: Source };
  /** When the player said that the change to this pair was theirs, though this browser did not send it. */
  ownChangeAt?: number;
  clientSeed?: string;
  /** Only a seed that fits the hash and is no longer in use. */
  serverSeed?: string;
  revealedAt?: number;
  /** A seed has yet to be shown, which a mismatch would otherwise hide from the verdict. */
  awaitsSeed?: boolean;
  /** Each bet has its own seed, so there is none to change. */
  isSeedPerBet?: true;
  /** Set where its rounds are shared by all players, as in crash. There is then no seed to change. */
  sitting?: SittingReport;
  /** Another pair has taken over. */
  retired: boolean;
  /** The seed was given away and is still in use: it must not be shown or exported. */
  seedLive: boolean;
  method?: MethodChoice;
  /** For those of its games that the site's record vouches for. */
  trust?: TrustReport[];
}

/** Some round is unchecked, or fits only a variant. The rest of its site's record may have more to say of it. */
export const hasDoubts = ({ counts, findings }: SessionReport): boolean =>
  counts.unchecked > 0 || findings.some(({ code }) => code === 'method-variant');

/** What a game's trust rests on, as the audit found by dealing those rounds again. */
export interface TrustReport {
  game: string;
  recordedAs: string;
  fitting: number;
  rounds: number;
  /** When the first of them was played. */
  from: number;
}

/** One entry for each round, in the order played. Columns keep a million rounds small. */
export interface RoundTable {
  /** Where in the session's file the round was first and last seen. */
  first: Column;
  last: Column;
  /** -1 where it is not known. */
  nonces: Column;
  /** Indexes into `ROUND_STATES`, plus the flags below. */
  states: Uint8Array;
  /** By index, for the rounds whose seeds are neither their own nor the session's. */
  seeds?: Map<number, RoundSeeds>;
  /** By index, for the first thousands of rounds whose terms or payout are wrong. */
  faults?: Map<number, RoundFault>;
}

export interface RoundFault {
  difference?: Difference;
  /** It was settled for another stake, or in another currency, than was sent. */
  stake?: Difference;
  /** It was paid too little or too much. */
  payout?: PayoutCheck;
}

export interface RoundSeeds {
  hash?: string;
  serverSeed?: string;
  clientSeed?: string;
  shared?: SharedRoundFacts;
}

// Each of these is set beside a state, and makes the round a mismatch whatever its outcome.
export const SHORT_PAID = 0x80;
export const BET_CHANGED = 0x40;
/** An imported round came with a seed and a hash that do not fit each other. */
export const WRONG_SEED = 0x20;
const FAILURES = SHORT_PAID | BET_CHANGED | WRONG_SEED;

export interface RoundJudgement {
  verdict: RoundVerdict;
  /** The outcome's own verdict, or the reason that the round is unchecked. */
  state: RoundState;
  shortPaid: boolean;
  betChanged?: true;
}

export function decodeState(code: number): RoundJudgement {
  const state = ROUND_STATES[code & ~FAILURES] ?? 'nonce-undecidable';
  const verdict = verdictOfRound(state, (code & FAILURES) !== 0);
  const shortPaid = (code & SHORT_PAID) !== 0;
  return code & BET_CHANGED ? { verdict, state, shortPaid, betChanged: true } : { verdict, state, shortPaid };
}

/** By each code of a table's `states`, for loops over a million of them. */
export const VERDICT_OF_CODE: readonly RoundVerdict[] = Array.from(
  { length: 256 },
  (_, code) => decodeState(code).verdict,
);

/** A round put together from its observations, for a screen or a report. */
export interface AuditedRound extends RoundJudgement, RoundFault {
  index: number;
  round: ObservationOf<'round'>;
  /** The request that placed it. `round.sent` is its last one. */
  bet?: Sent;
  nonce?: number;
  /** The seeds that it was checked with. */
  clientSeed?: string;
  serverSeed?: string;
  hash?: string;
  /** In a sitting. `serverSeed` is then the round's revealed hash, and `hash` its own commitment if it has one. */
  shared?: SharedRoundFacts;
  /** The player marked the outcome, because the page could not be read. */
  comparedByPlayer: boolean;
}

export interface AuditResult {
  report: SessionReport;
  table: RoundTable;
  /** Only from an audit that was asked to keep them. */
  books?: Line[];
}

/** What mismatches cost in all. */
export interface Owed {
  /** For each currency: what was paid too little, and what other wrong rounds paid too much. '' names none. */
  amounts: { currency: string; owed: string; gained: string }[];
  /** How many mismatches have no known amount, or only a least one. With any, the amounts are a lower bound. */
  unknown: number;
}
