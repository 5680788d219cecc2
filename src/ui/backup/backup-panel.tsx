import { useRef, useState } from 'preact/hooks';
import { plural, t } from '../../words/t.ts';
import { JobStatus } from '../report/job-status.tsx';
import { useJob } from '../report/use-job.ts';
import { Icon } from '../shared/icon.tsx';
import { Notice } from '../shared/notice.tsx';
import { type Restored, restoreBackup } from './restore-backup.ts';
import { saveBackup } from './save-backup.ts';

export function BackupPanel() {
  const job = useJob();
  const picker = useRef<HTMLInputElement>(null);
  const [action, setAction] = useState<'save' | 'restore'>();
  const [restored, setRestored] = useState<Restored>();

  function save() {
    setAction('save');
    setRestored(undefined);
    job.run(t('backupSaving'), saveBackup);
  }

  function restore(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that the same file can be picked again.
    input.value = '';
    if (!file) return;
    setAction('restore');
    setRestored(undefined);
    job.run(t('backupRestoring'), async (progress) => setRestored(await restoreBackup(file, progress)));
  }

  const busy = job.running !== undefined;
  return (
    <div class="stack">
      <p>{t('backupIntro')}</p>
      <p class="muted small">{t('backupPrivate')}</p>
      <div class="row">
        <button type="button" class="button" data-action="backup" disabled={busy} onClick={save}>
          <Icon name="download" />
          {t('backupSave')}
        </button>
        <button type="button" class="button" disabled={busy} onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t('backupRestore')}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          data-action="restore"
          hidden
          onChange={({ currentTarget }) => restore(currentTarget)}
        />
      </div>
      <JobStatus job={job} failedTitle={t(action === 'save' ? 'backupSaveFailed' : 'backupRestoreFailed')} />
      {restored && <RestoredNotice {...restored} />}
    </div>
  );
}

function RestoredNotice({ added, known, sites }: Restored) {
  return (
    <Notice tone="info" icon="check" title={t('backupRestored')} live>
      <p>{t('backupRestoredCounts', added, known)}</p>
      {sites > 0 && <p>{plural('backupRestoredSites', sites)}</p>}
    </Notice>
  );
}
