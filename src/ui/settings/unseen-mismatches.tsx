import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { answerOf } from '../sessions/answer.ts';
import { siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { MarkSeen } from '../sessions/mark-seen.tsx';
import { isUnseenMismatch } from '../sessions/shown-verdict.ts';
import { Section } from '../shared/section.tsx';

const SHOWN = 10;

export function UnseenMismatches({ sessions }: { sessions: Session[] }) {
  const unseen = sessions.filter(isUnseenMismatch).slice(0, SHOWN);
  if (unseen.length === 0) return null;
  return (
    <Section title={t('settingsMismatches')}>
      <p class="muted">{t('settingsMismatchesText')}</p>
      <ul class="setting-rows plain-list">
        {unseen.map((session) => (
          <li key={session.key}>
            <span class="setting-name">
              <strong>{siteName(session.site)}</strong>
              <a href={sessionLink(session)}>{answerOf(session).title}</a>
            </span>
            <MarkSeen session={session} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
