import { gameName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { startOf } from '../overview/period.ts';
import type { Overview } from '../overview/read-overview.ts';
import { DayGroups } from './day-groups.tsx';
import { Filters } from './filters.tsx';
import { ListHead } from './list-head.tsx';
import { type List, PAGE_SIZE, type Query } from './read-list.ts';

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
  // A search or a date reaches past the period.
  const period = query.search.trim() || query.day ? 'all' : overview.period;
  const isEmpty = list.entries.length === 0 || (period !== 'all' && overview.lines.length === 0);
  return (
    <section class="stack session-list">
      <ListHead query={query} period={period} isEmpty={isEmpty} />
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
