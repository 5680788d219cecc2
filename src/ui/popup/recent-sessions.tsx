import { formatMoment } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { gamesOf, recordLabel, shownVerdict, siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { VerdictBadge } from '../shared/badge.tsx';
import type { Situation } from './situation.ts';

export function RecentSessions({ situation: { recent, site } }: { situation: Situation }) {
  if (recent.length === 0) return null;
  return (
    <section class="recent">
      <h2>{t('popupRecent')}</h2>
      <ul class="plain-list">
        {recent.map((session) => {
          const { report } = session;
          const subject = site === undefined ? siteName(session.site) : report && gamesOf(report);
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
                <VerdictBadge verdict={shownVerdict(session)} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
