import type { TimedObservation } from '../moment.ts';
import { placesIn } from '../places-in.ts';
import type { SiteRules } from '../rules.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import type { Trust } from '../trust/recheck.ts';
import { type Ref, ROUND_STATES, type RoundState } from '../verdict.ts';
import { Column } from './columns/column.ts';
import type { Findings } from './findings.ts';
import type { MergedRounds } from './merged-rounds.ts';
import type { RoundSeeds, SessionReport } from './report.ts';
import type { RoundChecker } from './round-checker.ts';
import type { RoundColumns } from './round-columns.ts';

/** What every part of one audit works with. */
export interface AuditContext {
  hash?: string;
  rules?: SiteRules;
  /** The one that an unlisted site's file names. */
  method?: MethodChoice;
  /** By the name that a game is recorded under: what the rounds that earned its trust show. */
  trusts: ReadonlyMap<string, Trust>;
  otherSchemes: readonly SiteRules[];
  /** False where the page was read without knowing the site. */
  isListed: boolean;
  /** Its rounds are shared by all players. */
  isSitting?: true;
  /** The hashes that would commit to a seed. */
  commit(serverSeed: string): string[];
  columns: RoundColumns;
  merged: MergedRounds;
  isPaidShort(round: number): boolean;
  findings: Findings;
  /** The session's rounds, in the order answered. */
  rounds: Uint32Array;
  membership: Membership;
}

const CODES = placesIn(ROUND_STATES);

/** Each round's nonce and state, by its number in the columns. */
export class RoundStates {
  constructor(
    size: number,
    readonly nonces = new Column(Number.NaN),
    readonly states = new Uint8Array(size).fill(CODES.waiting),
  ) {}

  copy(): RoundStates {
    return new RoundStates(this.states.length, this.nonces.copy(), this.states.slice());
  }

  nonce(round: number): number {
    return this.nonces.get(round);
  }

  state(round: number): RoundState {
    return ROUND_STATES[this.states[round] ?? 0] ?? 'nonce-undecidable';
  }

  /** Far quicker than a pass over the rounds, which most rules need only where some round has failed. */
  some(state: RoundState): boolean {
    return this.states.includes(CODES[state]);
  }

  set(round: number, state: RoundState): void {
    this.states[round] = CODES[state];
  }

  setAll(state: RoundState): void {
    this.states.fill(CODES[state]);
  }
}

/** What the audit of one seeding hands to the parts that all seedings share. */
export interface JudgedRounds {
  /** The rounds that are this session's, in order. */
  rounds: Uint32Array;
  roundStates: RoundStates;
  checker: RoundChecker;
  seeds: Map<number, RoundSeeds>;
  waiting: boolean;
  /** Those that this pair surely dealt, and that fit no nonce that was tried. */
  unplaced: number[];
  /** How many rounds have a seed, and no hash to hold it against. */
  withoutHash: number;
  facts: Pick<
    SessionReport,
    'committed' | 'clientSeed' | 'serverSeed' | 'revealedAt' | 'retired' | 'seedLive' | 'versions' | 'sitting'
  >;
}

/** How the sessions of one seeding are audited. Both yield the number of rounds passed. */
export interface SeedingAudit {
  judge(context: AuditContext): Generator<number, JudgedRounds>;
  /** Where a file of the first releases can hold bets of the next session: leaves those out. */
  withoutLaterBets?(
    context: Omit<AuditContext, 'membership'>,
  ): Generator<number, Pick<Membership, 'rounds' | 'next'>>;
}

export function roundRef({ columns }: Pick<AuditContext, 'columns'>, round: number): Ref {
  return { position: columns.last.get(round), round };
}

/** Which of a file's bets are its session's, and what is known of those that are not. */
export interface Membership {
  rounds: Uint32Array;
  /** Its tab may have been another account's. */
  isAccountUnsure(round: number): boolean;
  /** The first bet that a later pair dealt. */
  next?: { hash?: string; nonce: number };
  /** Another session's bets that this pair may have dealt. */
  suspects: TimedObservation<'detail'>[];
}

/** The player's word that they changed to this pair themselves, on another device. */
export const ownChange = ({ hash, columns }: AuditContext): TimedObservation<'rotation'> | undefined =>
  columns.observations('rotation').find(({ item }) => item.source === 'typed' && item.hash === hash);
