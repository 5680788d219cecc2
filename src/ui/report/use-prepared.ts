import { useEffect, useState } from 'preact/hooks';
import type { Hidden } from '../../formats/redaction/redact.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { t } from '../../words/t.ts';
import { isUpToDate, type StoredReview } from './open-session.ts';
import { type PreparedExport, prepare, prepareSession } from './prepare.ts';
import { type Job, useJob } from './use-job.ts';

/** Gives what to save. A preview may lag behind the record, and a file may not. */
export type LatestExport = (progress: OnProgress) => Promise<PreparedExport>;

interface Preparing {
  job: Job;
  /** The last that was prepared. It keeps the page still while a Hide box takes effect. */
  prepared?: PreparedExport;
  /** Only now does `prepared` fit the Hide boxes, and may it be copied. */
  ready: boolean;
  latest: LatestExport;
}

export function usePrepared(full: StoredReview, hidden: Hidden): Preparing {
  const job = useJob();
  const [last, setLast] = useState<{ full: StoredReview; hidden: Hidden; prepared: PreparedExport }>();
  useEffect(() => {
    job.run(t('reportPreparing'), async (progress) => {
      const prepared = await prepare(full, hidden, progress);
      // One that was overtaken stops here.
      await progress({ done: 1, total: 1 });
      setLast({ full, hidden, prepared });
    });
  }, [full, hidden]);
  const ready = last?.hidden === hidden;
  const latest: LatestExport = async (progress) =>
    ready && (await isUpToDate(last.full)) ? last.prepared : prepareSession(full.file.key, hidden, progress);
  return { job, prepared: last?.prepared, ready, latest };
}
