import { formatMoment } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { gamesText, recordLabel, siteName } from '../sessions/facts.ts';
import { periodLink, sessionLink } from '../sessions/links.ts';
import { shownVerdict } from '../sessions/shown-verdict.ts';
import { VerdictBadge } from '../shared/badge.tsx';
import type { Situation } from './situation.ts';

export function RecentSessions({ situation: { recent, site, hasSessions } }: { situation: Situation }) {
  if (!hasSessions) return null;
  return (
    <section class="recent">
      <div class="recent-head">
        {recent.length > 0 && <h2>{t('popupRecent')}</h2>}
        <a href={periodLink('week')} target="_blank" rel="noopener">
          {t('popupWeek')}
        </a>
      </div>
      <ul class="plain-list">
        {recent.map((session) => {
          const { report } = session;
          const subject = site === undefined ? siteName(session.site) : report && gamesText(report);
          return (
            <li key={session.key}>
              <a href={sessionLink(session)} target="_blank" rel="noopener">
                <span>
                  <strong>{plural('logRounds', report?.rounds ?? 0)}</strong>
                  <small>
                    {[formatMoment(report?.lastAt ?? session.updatedAt), subject].filter(Boolean).join(' · ')}
                  </small>
                  {session.evidence && <small class="source">{recordLabel(session.evidence)}</small>}
                </span>
                <VerdictBadge verdict={shownVerdict(session)} sitting={report?.sitting} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
