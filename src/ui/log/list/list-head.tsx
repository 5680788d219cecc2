import { dayOf } from '../../../core/books/lines.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { JobStatus } from '../../report/job-status.tsx';
import { streamTextBlob } from '../../report/stream-blob.ts';
import { useJob } from '../../report/use-job.ts';
import { download } from '../../shared/download.ts';
import { Icon } from '../../shared/icon.tsx';
import type { Period } from '../overview/period.ts';
import type { Query } from './read-list.ts';
import { writeSelection } from './selection-csv.ts';

const CSV_WORDS: Record<Period, MessageKey> = {
  today: 'overviewCsvToday',
  week: 'overviewCsvWeek',
  month: 'overviewCsvMonth',
  all: 'overviewCsv',
};

/** The list's title and its CSV. The job is kept here, so that its progress does not draw every row again. */
export function ListHead({ query, period, isEmpty }: { query: Query; period: Period; isEmpty: boolean }) {
  const job = useJob();
  const saveCsv = () =>
    job.run(t('overviewCsvSaving'), async (progress) => {
      const file = await streamTextBlob(writeSelection(query, period, progress), 'text/csv');
      download(file, `fair-witness-rounds-${dayOf(Date.now())}.csv`);
    });
  return (
    <>
      <div class="row spread">
        <div>
          <h2>{t('overviewSessions')}</h2>
          <p class="muted small">{t('logLead')}</p>
        </div>
        <button
          type="button"
          class="button"
          data-action="export-selection"
          disabled={isEmpty}
          onClick={() => job.running || saveCsv()}
        >
          <Icon name="download" />
          {t(CSV_WORDS[period])}
        </button>
      </div>
      <JobStatus job={job} failedTitle={t('commonFailed')} cancellable />
    </>
  );
}
