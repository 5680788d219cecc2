import { formatDate } from '../../words/format.ts';
import { t } from '../../words/t.ts';

const DAY = 24 * 60 * 60 * 1000;

function sixMonthsAfter(at: number): number {
  const date = new Date(at);
  const day = date.getDate();
  date.setMonth(date.getMonth() + 6);
  // 31 August runs over into March, and a deadline must err early.
  if (date.getDate() !== day) date.setDate(0);
  return date.getTime();
}

/** The deadlines are counted from the first round, so that none is shown later than it may be. */
export function ComplaintRoutes({ playedAt }: { playedAt: number }) {
  // A restored file may name a time so late that nothing can be added to it.
  const from = Math.min(playedAt, Date.now());
  return (
    <section class="card stack">
      <h2>{t('reportRoutesTitle')}</h2>
      <ol class="report-routes">
        <li>
          <h3>{t('reportRouteSupport')}</h3>
          <p>{t('reportRouteSupportHow')}</p>
        </li>
        <li>
          <h3>{t('reportRouteFormal')}</h3>
          <p>{t('reportRouteFormalHow')}</p>
          <dl class="facts">
            <dt>{t('reportRouteAnjouan')}</dt>
            <dd>
              <strong>{t('reportRouteBy', formatDate(from + 14 * DAY))}</strong> {t('reportRouteAnjouanHow')}
            </dd>
            <dt>{t('reportRouteCuracao')}</dt>
            <dd>
              <strong>{t('reportRouteBy', formatDate(sixMonthsAfter(from)))}</strong>{' '}
              {t('reportRouteCuracaoHow')}
            </dd>
          </dl>
        </li>
        <li>
          <h3>{t('reportRouteDispute')}</h3>
          <p>{t('reportRouteDisputeHow')}</p>
        </li>
        <li>
          <h3>{t('reportRoutePublic')}</h3>
          <p>{t('reportRoutePublicHow')}</p>
        </li>
      </ol>
      <p class="muted small">{t('reportRoutesCaveat')}</p>
    </section>
  );
}
