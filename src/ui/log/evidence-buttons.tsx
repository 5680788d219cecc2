import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { JobStatus } from '../report/job-status.tsx';
import { downloadEvidence } from '../report/save-evidence.ts';
import { useJob } from '../report/use-job.ts';
import { reportLink } from '../sessions/links.ts';
import { Icon } from '../shared/icon.tsx';

/** The buttons go in a page's head, and their progress below it. */
export function useEvidence(session: Session) {
  const job = useJob();
  const save = () => job.run(t('logSavingEvidence'), (progress) => downloadEvidence(session, progress));
  const buttons = (
    <>
      <a class="button" href={reportLink(session)}>
        {t('logReport')}
      </a>
      <button type="button" class="button" data-action="export-json" onClick={save}>
        <Icon name="download" />
        {t('logSaveEvidence')}
      </button>
    </>
  );
  return { buttons, status: <JobStatus job={job} failedTitle={t('logEvidenceFailed')} cancellable /> };
}
