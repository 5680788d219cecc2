import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';

export function StorageAdvice({ cause }: { cause?: string | undefined }) {
  return (
    <div class="stack tight">
      <ul>
        <li>{t('storageFreeSpace')}</li>
        <li>{t('storageHistory')}</li>
        <li>{t('storageRestart')}</li>
      </ul>
      {cause && <p class="muted small">{t('storageCause', cause)}</p>}
    </div>
  );
}

export function ReadFailure({ cause }: { cause: string }) {
  return (
    <Notice tone="warning" title={t('storageUnreadable')} live>
      <StorageAdvice cause={cause} />
    </Notice>
  );
}
