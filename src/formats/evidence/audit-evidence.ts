import type { AuditResult } from '../../core/audit/report.ts';
import type { Bytes } from '../sealed/lines.ts';
import { auditBatches, type OnProgress } from '../session-file.ts';
import { claimOf, sameClaim } from './claim.ts';
import { readEvidence } from './read.ts';
import type { EvidenceHead } from './schema.ts';

export interface AuditedEvidence {
  head: EvidenceHead;
  /** Recomputed from the observations alone. */
  result: AuditResult;
  /** Whether the verdict, counts and findings that the file claims are the recomputed ones. */
  claimHolds: boolean;
}

/** Throws a `SealedFileError` unless the file is whole, untouched and of a known version. */
export async function auditEvidence(bytes: Bytes, onProgress?: OnProgress): Promise<AuditedEvidence> {
  const { head, batches } = await readEvidence(bytes);
  const result = await auditBatches(head.session, batches, onProgress);
  return { head, result, claimHolds: sameClaim(head.claimed, claimOf(result.report)) };
}
