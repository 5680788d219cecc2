import type { SiteRules } from '../rules.ts';
import type { Ref } from '../verdict.ts';
import type { Claims } from './claims.ts';
import type { Dealer } from './dealer.ts';
import type { Findings } from './findings.ts';
import type { Ledger } from './ledger.ts';
import {
  type Handover,
  ROUND_STATES,
  type RoundSeeds,
  type RoundState,
  type SessionReport,
} from './report.ts';

/** What every part of one audit works with. */
export interface Hearing {
  hash?: string;
  rules?: SiteRules;
  otherSchemes: readonly SiteRules[];
  /** False where the page was read without knowing the site. */
  isListed: boolean;
  /** The hashes that would commit to a seed. */
  commit(serverSeed: string): string[];
  ledger: Ledger;
  claims: Claims;
  findings: Findings;
  /** Every round of the file, in the order answered. */
  rounds: Uint32Array;
}

/** Each round's nonce and state, by its number in the ledger. */
export class Outcomes {
  readonly nonces: Float64Array;
  readonly states: Uint8Array;

  constructor(size: number, state: RoundState) {
    this.nonces = new Float64Array(size).fill(Number.NaN);
    this.states = new Uint8Array(size).fill(ROUND_STATES.indexOf(state));
  }

  nonce(round: number): number {
    return this.nonces[round] ?? Number.NaN;
  }

  state(round: number): RoundState {
    return ROUND_STATES[this.states[round] ?? 0] ?? 'nonce-undecidable';
  }

  set(round: number, state: RoundState): void {
    this.states[round] = ROUND_STATES.indexOf(state);
  }
}

/** What the audit of one way of seeding hands to the parts that all ways share. */
export interface Ruling {
  /** The rounds that are this session's, in order. */
  rounds: Uint32Array;
  outcomes: Outcomes;
  dealer: Dealer;
  seeds: Map<number, RoundSeeds>;
  handovers: Handover[];
  waiting: boolean;
  facts: Pick<
    SessionReport,
    'committed' | 'clientSeed' | 'serverSeed' | 'revealedAt' | 'retired' | 'seedLive'
  >;
}

export function roundRef({ ledger }: Pick<Hearing, 'ledger'>, round: number): Ref {
  return { position: ledger.last.get(round), round };
}
