import { useEffect, useState } from 'preact/hooks';
import type { Disclosure } from '../../formats/redaction/disclose.ts';
import type { Hidden } from '../../formats/redaction/redact.ts';
import type { Review } from '../../formats/redaction/review.ts';
import { t } from '../../words/t.ts';
import { buildCase, type Case } from './case.ts';
import { discloseSession } from './download-evidence.ts';
import { type Job, useJob } from './use-job.ts';

export interface Prepared {
  disclosure: Disclosure;
  subject: Case;
}

interface Preparing {
  job: Job;
  /** The last that was prepared. It keeps the page still while a switch takes effect. */
  prepared?: Prepared;
  /** Only now does `prepared` fit the switches, and may it be saved or copied. */
  ready: boolean;
}

export function usePrepared(full: Review, hidden: Hidden): Preparing {
  const job = useJob();
  const [last, setLast] = useState<{ full: Review; hidden: Hidden; prepared: Prepared }>();
  useEffect(() => {
    job.run(t('reportPreparing'), async (progress) => {
      const disclosure = await discloseSession(full, hidden, progress);
      const subject = await buildCase(disclosure, progress);
      setLast({ full, hidden, prepared: { disclosure, subject } });
    });
  }, [full, hidden]);
  return { job, prepared: last?.prepared, ready: last?.full === full && last.hidden === hidden };
}
