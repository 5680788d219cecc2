import type { AuditResult } from '../../core/audit/report.ts';
import { auditBatches, type OnProgress, type SessionFile, withProgress } from '../session-file.ts';
import { type Hidden, redact } from './redact.ts';
import type { Review } from './review.ts';

/** All that an export may draw on. Nothing hidden can be reached from it. */
export interface Disclosure {
  file: SessionFile;
  /** What a stranger's audit of `file` gives. */
  result: AuditResult;
  redacted: Hidden & { liveSeeds: boolean; lostFindings: string[] };
}

/** What hiding loses is found by auditing again, so it stays right when the audit learns new findings. */
export async function disclose(
  full: Review,
  hidden: Hidden,
  secret: string,
  onProgress?: OnProgress,
): Promise<Disclosure> {
  const file = redact(full, hidden, secret);
  const changed = hidden.betIds || hidden.amounts || full.holdsLiveSeeds || full.result.report.method;
  const result = changed
    ? await auditBatches(file, withProgress(file, onProgress).read(), onProgress)
    : full.result;
  const kept = new Set<string>(result.report.findings.map(({ code }) => code));
  // What an imported file had lost already stays lost.
  const found = [...full.result.report.findings.map(({ code }) => code), ...(file.evidence?.lost ?? [])];
  const lost = new Set(found.filter((code) => !kept.has(code)));
  return { file, result, redacted: { ...hidden, liveSeeds: full.holdsLiveSeeds, lostFindings: [...lost] } };
}
