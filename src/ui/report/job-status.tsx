import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { Progress } from '../shared/progress.tsx';
import type { Job } from './use-job.ts';

interface Props {
  job: Job;
  failedTitle: string;
  cancellable?: boolean;
}

export function JobStatus({ job: { running, failure, cancel }, failedTitle, cancellable }: Props) {
  if (failure) {
    return (
      <div role="alert">
        <Notice tone="warning" title={failedTitle}>
          <p>{failure.message}</p>
        </Notice>
      </div>
    );
  }
  if (!running) return null;
  return (
    <div class="stack tight">
      <Progress {...running} />
      {cancellable && (
        <div class="row">
          <button type="button" class="button small" onClick={cancel}>
            {t('commonCancel')}
          </button>
        </div>
      )}
    </div>
  );
}
