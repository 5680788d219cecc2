import type { AuditResult } from '../../core/audit/report.ts';
import type { Bytes } from '../sealed/lines.ts';
import { auditBatches, type OnProgress } from '../session-file.ts';
import { claimOf, sameClaim } from './claim.ts';
import { notingOrigins } from './origins.ts';
import { readEvidence } from './read.ts';
import type { EvidenceHead } from './schema.ts';

export interface AuditedEvidence {
  head: EvidenceHead;
  /** Recomputed from the observations alone. */
  result: AuditResult;
  /** Whether the verdict, counts and findings that the file claims are the recomputed ones. */
  claimHolds: boolean;
  /** Where the file says that it was recorded. */
  origins?: string[];
}

/** Throws a `SealedFileError` unless the file is whole, untouched and of a known version. */
export async function auditEvidence(bytes: Bytes, onProgress?: OnProgress): Promise<AuditedEvidence> {
  const { head, batches } = await readEvidence(bytes);
  const origins: string[] = [];
  const result = await auditBatches(head.session, notingOrigins(batches, origins), onProgress);
  return { head, result, origins, claimHolds: sameClaim(head.claimed, claimOf(result.report)) };
}
