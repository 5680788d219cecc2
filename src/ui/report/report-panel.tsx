import './report-panel.css';
import { useState } from 'preact/hooks';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { Section } from '../shared/section.tsx';
import { UnsignedRecord } from '../shared/unsigned-record.tsx';
import { ComplaintRoutes } from './complaint-routes.tsx';
import { CopyableText } from './copyable-text.tsx';
import { FilesCard } from './files-card.tsx';
import { ForumCard } from './forum-card.tsx';
import { HideBoxes } from './hide-boxes.tsx';
import { JobStatus } from './job-status.tsx';
import { LetterOffer } from './letter/letter-offer.tsx';
import { NOTHING_HIDDEN, type StoredReview } from './open-session.ts';
import { supportMessage } from './support-and-forum.ts';
import { usePrepared } from './use-prepared.ts';
import { useReview } from './use-review.ts';

export function ReportPanel({ session }: { session: Session }) {
  const { job, full } = useReview(session);
  return (
    <div class="stack report-panel">
      <LetterOffer session={session} />
      {session.evidence ? (
        <UnsignedRecord origins={session.evidence.origins} />
      ) : (
        <Notice tone="info" title={t('reportUnsigned')}>
          <p>{t('reportUnsignedAdvice')}</p>
        </Notice>
      )}
      {(!full || job.failure) && <JobStatus job={job} failedTitle={t('reportFailed')} />}
      {full && <Exports full={full} />}
    </div>
  );
}

function Exports({ full }: { full: StoredReview }) {
  const [hidden, setHidden] = useState(NOTHING_HIDDEN);
  const { job, prepared, ready, latest } = usePrepared(full, hidden);
  const status = <JobStatus job={job} failedTitle={t('reportFailed')} />;
  if (!prepared) return status;
  const { subject } = prepared;
  const { verdict, firstAt } = full.result.report;
  // A mismatch goes into the casino's one letter.
  const hasMessage = verdict !== 'mismatch';
  return (
    <>
      <FilesCard subject={subject} ready={ready} latest={latest}>
        <HideBoxes
          legend={t('reportPreviewTitle')}
          hidden={hidden}
          onChange={setHidden}
          lostFindings={subject.redacted.lostFindings}
        />
        {(!ready || job.failure) && status}
      </FilesCard>
      {hasMessage && (
        <Section title={t('reportSupportTitle')}>
          <p class="muted">{t(hidden.betIds ? 'reportSupportNeedsIds' : 'reportSupportIntro')}</p>
          <CopyableText
            label={t('reportSupportTitle')}
            name="support"
            text={ready ? supportMessage(subject) : undefined}
          />
        </Section>
      )}
      {hasMessage && verdict !== 'match' && <ComplaintRoutes playedAt={firstAt} />}
      <ForumCard full={full} />
    </>
  );
}
