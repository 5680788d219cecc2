import './report-panel.css';
import { useEffect, useState } from 'preact/hooks';
import type { Review } from '../../formats/redaction/review.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { UnsignedRecord } from '../shared/unsigned-record.tsx';
import { ComplaintRoutes } from './complaint-routes.tsx';
import { NOTHING_HIDDEN, reviewSession } from './download-evidence.ts';
import { FilesCard } from './files-card.tsx';
import { ForumCard } from './forum-card.tsx';
import { JobStatus } from './job-status.tsx';
import { ReadyText } from './ready-text.tsx';
import { supportMessage } from './ready-texts.ts';
import { Switches } from './switches.tsx';
import { useJob } from './use-job.ts';
import { usePrepared } from './use-prepared.ts';

export function ReportPanel({ session: { key, report, evidence } }: { session: Session }) {
  const job = useJob();
  const [full, setFull] = useState<Review>();
  // One more bet does not restart the preview, or it would never settle under autobet.
  useEffect(() => {
    setFull(undefined);
    job.run(t('reportPreparing'), async (progress) => setFull(await reviewSession(key, progress)));
  }, [key, report?.verdict, report?.revealedAt, report?.seedLive]);

  return (
    <div class="stack report-panel">
      {evidence ? (
        <UnsignedRecord origins={evidence.origins} />
      ) : (
        <Notice tone="info" title={t('reportUnsigned')}>
          <p>{t('reportUnsignedAdvice')}</p>
        </Notice>
      )}
      {full ? <Exports full={full} /> : <JobStatus job={job} failedTitle={t('reportFailed')} />}
    </div>
  );
}

function Exports({ full }: { full: Review }) {
  const [hidden, setHidden] = useState(NOTHING_HIDDEN);
  const { job, prepared, ready } = usePrepared(full, hidden);
  const status = <JobStatus job={job} failedTitle={t('reportFailed')} />;
  if (!prepared) return status;
  const { subject } = prepared;
  return (
    <>
      <FilesCard prepared={prepared} ready={ready}>
        <Switches
          legend={t('reportPreviewTitle')}
          hidden={hidden}
          onChange={setHidden}
          lostFindings={subject.redacted.lostFindings}
        />
        {status}
      </FilesCard>
      <section class="card stack">
        <h2>{t('reportSupportTitle')}</h2>
        <p class="muted">{t(hidden.betIds ? 'reportSupportNeedsIds' : 'reportSupportIntro')}</p>
        <ReadyText
          label={t('reportSupportTitle')}
          name="support"
          text={ready ? supportMessage(subject) : undefined}
        />
      </section>
      <ComplaintRoutes playedAt={subject.report.firstAt} />
      <ForumCard full={full} />
    </>
  );
}
