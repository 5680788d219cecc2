// Compiled, never run. It uses findings as a program written against the first release may.

import type { Finding as TypedFinding } from '../../../src/core/verdict.ts';
import {
  type AuditedEvidence,
  auditEvidence,
  type Finding,
  type FindingCode,
  type SessionReport,
  SITE_RULES,
  type StatedReport,
  StatedTally,
} from '../../../src/index.ts';

type Value = string | number | boolean | undefined;
declare const code: FindingCode;

const built: Finding = { code, count: 1, data: { anything: true }, refs: [{ position: 0 }] };

export async function fromEvidence(bytes: Parameters<typeof auditEvidence>[0]): Promise<Value> {
  const { result } = await auditEvidence(bytes);
  result.report.findings.push(built);
  return result.report.findings[0]?.data.anything;
}

export function fromTally(tally: StatedTally = new StatedTally(SITE_RULES)): Value {
  const { findings } = tally.report();
  findings.push(built);
  return findings[0]?.data.anything;
}

export class OwnTally extends StatedTally {
  override report(): StatedReport {
    const { counts, payouts, tables } = super.report();
    return { counts, payouts, tables, findings: [built] };
  }
}

export function rebuilt(audited: AuditedEvidence): AuditedEvidence {
  const report: SessionReport = { ...audited.result.report, findings: [built] };
  return { ...audited, result: { ...audited.result, report } };
}

// @ts-expect-error Inside, a finding has only the data of its code.
export const inside = (finding: TypedFinding): Value => finding.data.anything;
