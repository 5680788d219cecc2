import '../overview/overview.css';
import './list.css';
import { joinSentences } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import { onLogChange } from '../../sessions/live.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { PlayPicture } from '../../shared/guide-pictures.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Page, PLACES } from '../../shared/page.tsx';
import { useLive } from '../../shared/use-live.ts';
import { headlineOf } from '../overview/headline.ts';
import { PeriodMoney } from '../overview/money.tsx';
import { Needs } from '../overview/needs.tsx';
import { PeriodAndSite } from '../overview/period-and-site.tsx';
import { type Overview, readOverview } from '../overview/read-overview.ts';
import { isFiltered, readList } from './read-list.ts';
import { SessionList } from './session-list.tsx';
import { useReturnToLink } from './use-return-to-link.ts';
import { useView } from './view.ts';

const MORE_NEEDS = 20;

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

function Headline({ overview }: { overview: Overview }) {
  const { tone, sentences } = headlineOf(overview);
  return (
    <div class="headline" data-headline={tone} data-period={overview.period}>
      <Notice tone={tone} title={joinSentences(sentences.slice(0, 2))} large>
        {sentences.length > 2 && <p>{joinSentences(sentences.slice(2))}</p>}
      </Notice>
    </div>
  );
}

export function ListPage() {
  const [view, change] = useView();
  const { period, site, needs, search, verdict, game, day, limit } = view;
  const summary = useLive(() => readOverview(period, site, needs), [period, site, needs], onLogChange);
  const listing = useLive(() => readList(view), [site, search, verdict, game, day, limit], onLogChange);
  const [overview, list] = [summary.value, listing.value];
  const error = summary.error ?? listing.error;
  const isEmpty = list?.entries.length === 0 && !isFiltered(list.query);
  // Both parts are drawn at once, so that neither pushes the other away.
  const isDrawn = overview !== undefined && list !== undefined && !isEmpty;
  useReturnToLink(isDrawn);
  const scope = isDrawn && (
    <PeriodAndSite period={period ?? overview.period} site={site} sites={overview.sites} onChange={change} />
  );
  return (
    <Page current="log" title={t('logTitle')} actions={scope}>
      {error !== undefined && <ReadFailure cause={error} />}
      {isEmpty && <EmptyLog />}
      {isDrawn && (
        <>
          <Headline overview={overview} />
          <Needs overview={overview} limit={needs} onMore={() => change({ needs: needs + MORE_NEEDS })} />
          <PeriodMoney overview={overview} by={view.by} onGroup={(by) => change({ by })} />
          <SessionList query={view} list={list} overview={overview} onChange={change} />
        </>
      )}
    </Page>
  );
}
