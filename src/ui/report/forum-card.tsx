import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { download } from '../shared/download.ts';
import { Icon } from '../shared/icon.tsx';
import type { Case } from './case.ts';
import { conclusion } from './claim-words.ts';
import { CopyableText } from './copyable-text.tsx';
import { exportName } from './export-name.ts';
import { HideBoxes } from './hide-boxes.tsx';
import { JobStatus } from './job-status.tsx';
import type { Markup } from './markup.ts';
import type { StoredReview } from './open-session.ts';
import { drawPicture } from './picture.tsx';
import { forumPost } from './support-and-forum.ts';
import { useJob } from './use-job.ts';
import { type LatestExport, usePrepared } from './use-prepared.ts';

const MARKUPS = [
  ['markdown', 'reportMarkdown'],
  ['bbcode', 'reportBbcode'],
] as const;

/** A post needs an audit of its own, which a larger session starts only when the player asks. */
const ROUNDS_WITHOUT_ASKING = 50_000;

export function ForumCard({ full }: { full: StoredReview }) {
  const [wanted, setWanted] = useState(full.result.report.rounds <= ROUNDS_WITHOUT_ASKING);
  return (
    <section class="card stack" data-part="forum">
      <h2>{t('reportPostTitle')}</h2>
      <p class="muted">{t('reportPostIntro')}</p>
      {wanted ? (
        <ForumPost full={full} />
      ) : (
        <div class="row">
          <button type="button" class="button" onClick={() => setWanted(true)}>
            {t('reportPostWrite')}
          </button>
        </div>
      )}
    </section>
  );
}

function ForumPost({ full }: { full: StoredReview }) {
  const [hidden, setHidden] = useState({ betIds: true, amounts: true });
  const [markup, setMarkup] = useState<Markup>('markdown');
  const { job, prepared, ready, latest } = usePrepared(full, hidden);
  const subject = ready ? prepared?.subject : undefined;
  return (
    <>
      <HideBoxes
        legend={t('reportPostTitle')}
        hidden={hidden}
        onChange={setHidden}
        lostFindings={subject?.redacted.lostFindings}
      />
      <fieldset class="report-choices">
        <legend class="visually-hidden">{t('reportPostMarkup')}</legend>
        {MARKUPS.map(([value, label]) => (
          <label class="check" key={value}>
            <input
              type="radio"
              name="markup"
              value={value}
              checked={markup === value}
              onChange={() => setMarkup(value)}
            />
            {t(label)}
          </label>
        ))}
      </fieldset>
      <div class="columns">
        <CopyableText label={t('reportPostTitle')} name="post" text={subject && forumPost(subject, markup)} />
        {subject ? (
          <PicturePreview subject={subject} latest={latest} />
        ) : (
          <JobStatus job={job} failedTitle={t('reportFailed')} />
        )}
      </div>
    </>
  );
}

function PicturePreview({ subject, latest }: { subject: Case; latest: LatestExport }) {
  const [job, saving] = [useJob(), useJob()];
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    job.run(t('reportPreparing'), async () => {
      setPicture(URL.createObjectURL(await drawPicture(subject)));
    });
  }, [subject]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture), [picture]);

  if (!picture) return <JobStatus job={job} failedTitle={t('reportFailed')} />;
  const save = () =>
    saving.run(t('reportSaving'), async (progress) => {
      const now = (await latest(progress)).subject;
      download(await drawPicture(now), exportName(now, 'picture.png'));
    });
  return (
    <div class="stack tight">
      <img class="report-thumbnail" src={picture} alt={conclusion(subject)} />
      <div class="row">
        <button type="button" class="button small" data-action="export-png" onClick={save}>
          <Icon name="download" />
          {t('reportSavePicture')}
        </button>
      </div>
      <JobStatus job={saving} failedTitle={t('reportSaveFailed')} />
    </div>
  );
}
