import './report-panel.css';
import { formatDate } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { deadlinesOf } from '../sessions/deadlines.ts';
import { Section } from '../shared/section.tsx';

const by = (deadline: number): string =>
  t(deadline < Date.now() ? 'reportRoutePassed' : 'reportRouteBy', formatDate(deadline));

export function ComplaintRoutes({ playedAt }: { playedAt: number }) {
  const { anjouan, curacao } = deadlinesOf(playedAt);
  return (
    <Section title={t('reportRoutesTitle')}>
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
              <strong>{by(anjouan)}</strong> {t('reportRouteAnjouanHow')}
            </dd>
            <dt>{t('reportRouteCuracao')}</dt>
            <dd>
              <strong>{by(curacao)}</strong> {t('reportRouteCuracaoHow')}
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
    </Section>
  );
}
