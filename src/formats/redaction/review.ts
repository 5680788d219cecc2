import type { AuditResult } from '../../core/audit/report.ts';
import type { Observation } from '../../core/observation.ts';
import { auditBatches, type OnProgress, type SessionFile, withProgress } from '../session-file.ts';
import { findLiveSeeds, LiveSeedSearch, type LiveSeeds } from './live-seeds.ts';

/** The player's full record, audited and searched for live seeds. */
export interface Review extends LiveSeeds {
  file: SessionFile;
  result: AuditResult;
}

/** `stored` is the audit of exactly these observations, where there is one already. */
export async function review(
  file: SessionFile,
  onProgress?: OnProgress,
  stored?: AuditResult,
): Promise<Review> {
  const watched = withProgress(file, onProgress);
  const confirmed = await presuming(watched, stored, async (presumed) => {
    for await (const _ of presumed.file.read());
    return { ...presumed, file };
  });
  if (confirmed) return confirmed;
  const result = await auditBatches(file, watched.read(), onProgress);
  return { file, result, ...(await findLiveSeeds(watched, result.report)) };
}

/** It may be newer than the stored audit, which would then claim rounds that the file no longer has. */
const isDamage = (item: Observation) => item.kind === 'gap' && item.reason === 'damaged';

/**
 * Runs `work` on the presumption that the stored audit stands and that no seed is live, as is true of nearly every
 * session. The pass that `work` makes anyway tests it, so `work` may only make a draft, and must let nothing out.
 * The draft is returned only if a pass to the file's end bore the presumption out.
 */
export async function presuming<T>(
  file: SessionFile,
  stored: AuditResult | undefined,
  work: (presumed: Review) => Promise<T>,
): Promise<T | undefined> {
  if (!stored || stored.report.seedLive) return undefined;
  const { report } = stored;
  let isDamaged = false;
  let areSeedsSpent = false;
  async function* read() {
    const search = new LiveSeedSearch(file, report);
    for await (const batch of file.read()) {
      isDamaged ||= batch.items.some(isDamage);
      search.add(batch);
      yield batch;
    }
    areSeedsSpent = !search.finish().holdsLiveSeeds;
  }
  const draft = await work({
    file: { ...file, read },
    result: stored,
    filter: (batch) => batch,
    holdsLiveSeeds: false,
  });
  return areSeedsSpent && !isDamaged ? draft : undefined;
}
