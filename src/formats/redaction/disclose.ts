import type { AuditResult } from '../../core/audit/report.ts';
import type { FindingCode } from '../../core/verdict.ts';
import { auditBatches, type OnProgress, type SessionFile, withProgress } from '../session-file.ts';
import { liveSeedFilter, type SeedFilter } from './live-seeds.ts';
import { type Hidden, redact } from './redact.ts';

/** The player's full record, audited and searched for live seeds. */
export interface Review {
  file: SessionFile;
  result: AuditResult;
  filter: SeedFilter;
  holdsLiveSeeds: boolean;
}

/** All that an export may draw on. Nothing hidden can be reached from it. */
export interface Disclosure {
  file: SessionFile;
  /** What a stranger's audit of `file` gives. */
  result: AuditResult;
  redacted: Hidden & { liveSeeds: boolean; lostFindings: FindingCode[] };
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

/** What hiding loses is found by auditing again, so it stays right when the audit learns new findings. */
export async function disclose(
  full: Review,
  hidden: Hidden,
  secret: string,
  onProgress?: OnProgress,
): Promise<Disclosure> {
  const file = redact(full.file, hidden, secret, full.filter);
  const changed = hidden.betIds || hidden.amounts || full.holdsLiveSeeds;
  const result = changed
    ? await auditBatches(file, withProgress(file, onProgress).read(), onProgress)
    : full.result;
  const kept = new Set(result.report.findings.map(({ code }) => code));
  const lost = new Set(full.result.report.findings.map(({ code }) => code).filter((code) => !kept.has(code)));
  return { file, result, redacted: { ...hidden, liveSeeds: full.holdsLiveSeeds, lostFindings: [...lost] } };
}
