import { dayOf } from '../../../core/books/lines.ts';
import { gameName } from '../../../words/names.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { JobStatus } from '../../report/job-status.tsx';
import { streamBlob } from '../../report/stream-blob.ts';
import { useJob } from '../../report/use-job.ts';
import { download } from '../../shared/download.ts';
import { Icon } from '../../shared/icon.tsx';
import { type Period, startOf } from '../overview/period.ts';
import type { Overview } from '../overview/read-overview.ts';
import { DayGroups } from './day-groups.tsx';
import { Filters } from './filters.tsx';
import { type List, PAGE_SIZE, type Query } from './read-list.ts';
import { writeSelection } from './selection-csv.ts';

const CSV_WORDS: Record<Period, MessageKey> = {
  today: 'overviewCsvToday',
  week: 'overviewCsvWeek',
  month: 'overviewCsvMonth',
  all: 'overviewCsv',
};

/** Those of the period and of the sessions in view, and the chosen one even if it is in neither. */
function gamesToFilterBy({ lines }: Overview, { entries }: List, chosen = ''): string[] {
  const listed = entries.flatMap(({ session }) => Object.keys(session.report?.games ?? {}));
  return [...new Set([...lines.map(({ game }) => game), ...listed, chosen])]
    .filter(Boolean)
    .sort((a, b) => (gameName(a) < gameName(b) ? -1 : 1));
}

interface Props {
  query: Query;
  list: List;
  overview: Overview;
  onChange(change: Partial<Query>): void;
}

export function SessionList({ query, list, overview, onChange }: Props) {
  const job = useJob();
  // A search or a date reaches past the period.
  const period = query.search.trim() || query.day ? 'all' : overview.period;
  const saveCsv = () =>
    job.run(t('overviewCsvSaving'), async (progress) => {
      const file = await streamBlob(writeSelection(query, period, progress), 'text/csv');
      download(file, `fair-witness-rounds-${dayOf(Date.now())}.csv`);
    });
  return (
    <section class="stack session-list">
      <div class="row spread">
        <div>
          <h2>{t('overviewSessions')}</h2>
          <p class="muted small">{t('logLead')}</p>
        </div>
        <button
          type="button"
          class="button"
          data-action="export-selection"
          disabled={list.entries.length === 0 || (period !== 'all' && overview.lines.length === 0)}
          onClick={() => job.running || saveCsv()}
        >
          <Icon name="download" />
          {t(CSV_WORDS[period])}
        </button>
      </div>
      <JobStatus job={job} failedTitle={t('commonFailed')} cancellable />
      <Filters
        query={query}
        games={gamesToFilterBy(overview, list, query.game)}
        onChange={(change) => onChange({ ...change, limit: PAGE_SIZE })}
      />
      {list.entries.length === 0 && (
        <p class="card muted" role="status">
          {t(list.query.search ? 'logNothingFound' : 'overviewNothingFits')}
        </p>
      )}
      <DayGroups list={list} from={startOf(period)} />
      {list.more && (
        <button
          type="button"
          class="button show-more"
          data-action="show-more"
          onClick={() => onChange({ limit: query.limit + PAGE_SIZE })}
        >
          {t('logShowMore')}
        </button>
      )}
    </section>
  );
}
