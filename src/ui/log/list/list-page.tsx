import './list.css';
import { useState } from 'preact/hooks';
import { t } from '../../../words/t.ts';
import { onLogChange } from '../../sessions/live.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { PlayPicture } from '../../shared/guide-pictures.tsx';
import { Page, PLACES } from '../../shared/page.tsx';
import { useLive } from '../../shared/use-live.ts';
import { Filters } from './filters.tsx';
import { PAGE_SIZE, type Query, readList } from './read-list.ts';
import { SessionRow } from './session-row.tsx';

const isFiltered = ({ search, site, verdict }: Query) => Boolean(search || site || verdict);

function EmptyLog() {
  return (
    <section class="card stack empty-log">
      <PlayPicture />
      <h2>{t('logEmpty')}</h2>
      <p class="muted">{t('logEmptyText')}</p>
      <div class="row">
        <a class="button primary" href="welcome.html">
          {t('logHowToStart')}
        </a>
        <a class="button" href={PLACES.import.href}>
          {t('welcomeImport')}
        </a>
      </div>
    </section>
  );
}

/** Coming back from a session finds the list as it was left. */
let lastQuery: Query = { search: '', limit: PAGE_SIZE };

export function ListPage() {
  const [query, setQuery] = useState(lastQuery);
  lastQuery = query;
  const { value: list, error } = useLive(() => readList(query), [query], onLogChange);
  const isEmpty = list?.entries.length === 0 && !isFiltered(list.query);
  return (
    <Page current="log" title={t('logTitle')} lead={t('logLead')}>
      {error !== undefined && <ReadFailure cause={error} />}
      {isEmpty && <EmptyLog />}
      {list && !isEmpty && (
        <>
          <Filters query={query} onChange={(change) => setQuery({ ...query, ...change, limit: PAGE_SIZE })} />
          {list.entries.length === 0 ? (
            <p class="card muted" role="status">
              {t('logNothingFound')}
            </p>
          ) : (
            <ul class="card sessions plain-list" aria-label={t('logAllSessions')}>
              {list.entries.map((entry) => (
                <SessionRow key={entry.session.key} {...entry} settings={list.settings} />
              ))}
            </ul>
          )}
          {list.more && (
            <button
              type="button"
              class="button show-more"
              data-action="show-more"
              onClick={() => setQuery({ ...query, limit: query.limit + PAGE_SIZE })}
            >
              {t('logShowMore')}
            </button>
          )}
        </>
      )}
    </Page>
  );
}
