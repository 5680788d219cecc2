import { useState } from 'preact/hooks';
import type { OnProgress } from '../../../formats/session-file.ts';
import { readDraft } from '../../../platform/letter-drafts.ts';
import { t } from '../../../words/t.ts';
import { ConfirmDialog } from '../../shared/confirm-dialog.tsx';
import { CopyButton } from '../../shared/copy.tsx';
import { Icon } from '../../shared/icon.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Section } from '../../shared/section.tsx';
import { useLive } from '../../shared/use-live.ts';
import { JobStatus } from '../job-status.tsx';
import { NOTHING_HIDDEN } from '../open-session.ts';
import { prepareSession } from '../prepare.ts';
import { saveReport } from '../save-report.ts';
import { useJob } from '../use-job.ts';
import { type DraftSource, useDraft } from './use-draft.ts';

/** With more, the report would outgrow what a support form takes. */
export const SESSIONS_IN_A_REPORT = 50;

async function* asTheyAreNow(sessions: string[], progress: OnProgress) {
  for (const key of sessions.slice(0, SESSIONS_IN_A_REPORT))
    yield await prepareSession(key, NOTHING_HIDDEN, progress);
}

export function LetterCard(props: Omit<DraftSource, 'stored'>) {
  const { value, error } = useLive(async () => ({ stored: await readDraft(props.site) }), [props.site]);
  return value || error !== undefined ? <Editor {...props} stored={value?.stored} /> : null;
}

function Editor(props: DraftSource) {
  const { letter, sessions } = props;
  const { text, failure, isEdited, isOutdated, edit, accept, discard } = useDraft(props);
  const [isAsking, setAsking] = useState(false);
  const job = useJob();
  const save = () =>
    job.running || job.run(t('reportSaving'), (progress) => saveReport(asTheyAreNow(sessions, progress)));
  return (
    <Section title={t('letterYours')}>
      <p class="muted">{t('letterHow')}</p>
      <div class="row letter-actions">
        <button type="button" class="button primary" data-action="export-report" onClick={save}>
          <Icon name="download" />
          {t('reportSaveReport')}
        </button>
        <CopyButton text={text} label={t('letterCopy')} />
        {isEdited && !isOutdated && (
          <button
            type="button"
            class="button quiet"
            data-action="discard-edits"
            onClick={() => setAsking(true)}
          >
            {t('letterDiscard')}
          </button>
        )}
      </div>
      <JobStatus job={job} failedTitle={t('reportSaveFailed')} cancellable />
      {sessions.length > SESSIONS_IN_A_REPORT && (
        <p class="muted small">{t('letterOldest', SESSIONS_IN_A_REPORT)}</p>
      )}
      {isOutdated && (
        <Notice tone="warning" title={t('letterOutdated')} live>
          <details>
            <summary>{t('letterSeeNew')}</summary>
            <textarea
              class="letter-text"
              name="new-letter"
              aria-label={t('letterNew')}
              readOnly
              value={letter.text}
            />
          </details>
          <div class="row">
            <button type="button" class="button" data-action="discard-edits" onClick={() => setAsking(true)}>
              {t('letterUseNew')}
            </button>
            <button type="button" class="button quiet" data-action="keep-edits" onClick={accept}>
              {t('letterKeepMine')}
            </button>
          </div>
        </Notice>
      )}
      {failure}
      <textarea
        class="letter-text"
        name="letter"
        aria-label={t('letterYours')}
        // A browser's spelling service may send the text away.
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <p class="muted small">{t('letterScreenshots')}</p>
      {isAsking && (
        <ConfirmDialog
          title={t('letterDiscardQuestion')}
          confirmLabel={t('letterDiscard')}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            discard();
          }}
        />
      )}
    </Section>
  );
}
