import type { RoundFault, RoundJudgement, TrustReport } from '../core/audit/report.ts';
import type { RoundCheck, StatedRound } from '../core/check-round.ts';
import type { Cost } from '../core/cost.ts';
import type { GameRule } from '../core/rules.ts';
import type { StatedReport } from '../core/stated-tally.ts';
import {
  FINDING_LEVELS,
  type FindingCode,
  type SessionVerdict,
  type UncheckedReason,
} from '../core/verdict.ts';
import type { EvidenceHead } from '../formats/evidence/schema.ts';
import type { SittingAnswers } from './crash-lines.ts';

/** The readable report draws this many rounds at most. */
export const MAX_DRAWN = 5;

export interface DrawnRound {
  /** Such as "Line 7". */
  place: string;
  round: StatedRound;
  check: RoundCheck;
  rule: GameRule | undefined;
  cost: Cost | undefined;
  /** For a recorded round: what the audit found, which `check` alone cannot know. */
  audited?: RoundJudgement & RoundFault;
}

/** Rounds that are unchecked for one reason. */
export interface UncheckedGroup {
  reason: UncheckedReason;
  count: number;
  /** The unknown name with the nearest known one, or the setting at fault. */
  name?: string | undefined;
  nearest?: string | undefined;
  firstPlace?: string;
}

/** What `verify` found, whatever the kind of file. */
export interface Verification extends StatedReport {
  unchecked: UncheckedGroup[];
  drawn: DrawnRound[];
  /** How many of the waiting rounds wait for a later hash of their chain. */
  awaitsHash?: number;
  /** Of evidence or a HAR: each sitting of crash, in the order played. */
  sittings?: SittingAnswers[];
  /** The names of the columns that nothing was read from. */
  unusedColumns?: string[];
  /** Of a HAR: what the gravest of its sessions was held to. */
  trust?: TrustReport[] | undefined;
  /** Of a HAR, in the order played. `hash` is null where none was seen. */
  sessions?: {
    site: string;
    hash: string | null;
    verdict: SessionVerdict;
    rounds: number;
    findings: FindingCode[];
  }[];
  evidence?: {
    site: string;
    hash: string | undefined;
    verdict: SessionVerdict;
    claimHolds: boolean;
    ownChangeAt: number | undefined;
    trust: TrustReport[] | undefined;
    /** Where the file says that it was recorded. */
    origins: string[];
    redacted: EvidenceHead['redacted'];
  };
}

export function hasMismatch({ counts, findings }: StatedReport): boolean {
  return counts.mismatch > 0 || findings.some(({ code }) => FINDING_LEVELS[code] === 'mismatch');
}

export function countRounds({ counts }: StatedReport): number {
  return counts.match + counts.mismatch + counts.waiting + counts.unchecked;
}

/** The code of the finding that makes a round a mismatch. */
export function mismatchCode(state: RoundCheck['state'], betChanged?: boolean): FindingCode {
  if (state === 'seed-mismatch') return state;
  if (state === 'mismatch') return 'outcome-mismatch';
  return betChanged ? 'bet-changed' : 'payout-mismatch';
}
