import type { AuditResult } from '../../core/audit/report.ts';
import { auditBatches, type OnProgress, type SessionFile, withProgress } from '../session-file.ts';
import { liveSeedFilter, type SeedFilter } from './live-seeds.ts';

/** The player's full record, audited and searched for live seeds. */
export interface Review {
  file: SessionFile;
  result: AuditResult;
  filter: SeedFilter;
  holdsLiveSeeds: boolean;
}

export async function review(file: SessionFile, onProgress?: OnProgress): Promise<Review> {
  const watched = withProgress(file, onProgress);
  const result = await auditBatches(file, watched.read(), onProgress);
  const filter = await liveSeedFilter(watched, result.report);
  for await (const batch of watched.read()) {
    if (filter(batch) !== batch) return { file, result, filter, holdsLiveSeeds: true };
  }
  return { file, result, filter, holdsLiveSeeds: false };
}
