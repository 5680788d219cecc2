// Inside, a finding's data is typed by its code. The library was released with data that any key can read
// and write, so what holds a finding is exported under these wider types. The values are the same.
import type * as audit from './core/audit/report.ts';
import type { LuckReport } from './core/luck.ts';
import * as stated from './core/stated-tally.ts';
import type { FindingCode, Ref } from './core/verdict.ts';
import * as evidence from './formats/evidence/audit-evidence.ts';

export interface Finding {
  code: FindingCode;
  count: number;
  data: Record<string, string | number | boolean>;
  /** At most 100. */
  refs: Ref[];
}

export interface SessionReport extends Omit<audit.SessionReport, 'findings'> {
  /** The gravest first. */
  findings: Finding[];
  luck: LuckReport;
}

export interface AuditResult extends Omit<audit.AuditResult, 'report'> {
  report: SessionReport;
}

export interface AuditedEvidence extends Omit<evidence.AuditedEvidence, 'result'> {
  /** Recomputed from the observations alone. */
  result: AuditResult;
}

/** Throws unless the file is whole, untouched and of a known version. */
export const auditEvidence = evidence.auditEvidence as (
  ...file: Parameters<typeof evidence.auditEvidence>
) => Promise<AuditedEvidence>;

export interface StatedReport extends Omit<stated.StatedReport, 'findings'> {
  /** Mismatches first. A ref's `round` counts the rounds added, from 0; its `position` is the round's line. */
  findings: Finding[];
}

/** Checks stated rounds one by one and sums them up. Its size grows only with the number of crash rounds. */
export interface StatedTally {
  add(...round: Parameters<stated.StatedTally['add']>): ReturnType<stated.StatedTally['add']>;
  settle: stated.StatedTally['settle'];
  report(): StatedReport;
}

export const StatedTally: new (...sites: ConstructorParameters<typeof stated.StatedTally>) => StatedTally =
  stated.StatedTally;
