import type { Settings } from '../../../platform/settings.ts';
import type { Session } from '../../../store/session.ts';
import { formatDays } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { retold } from '../../../words/voice.ts';
import { answerOf, earlyWarningOf, seedRequestOf, tally } from '../../sessions/answer.ts';
import {
  accountName,
  gamesOf,
  hasWaitedAWeek,
  isUnseenMismatch,
  recordLabel,
  shownVerdict,
  siteName,
} from '../../sessions/facts.ts';
import { roundLink, sessionLink } from '../../sessions/links.ts';
import { VerdictBadge } from '../../shared/badge.tsx';
import type { Entry } from './read-list.ts';

/** A few words on why a session needs a look. */
function remark({ session, round }: Entry): string | undefined {
  if (round !== undefined) return t('logFoundRound', round + 1);
  if (session.report?.verdict === 'match') return undefined;
  const { kind, tone, title, text } = answerOf(session);
  if (isUnseenMismatch(session)) return title;
  if (hasWaitedAWeek(session)) return t('logWaitedWeek');
  if (seedRequestOf(session)) return t('logStillNeedsSeed', title);
  const warning = earlyWarningOf(session);
  if (warning) return warning.title;
  if (kind === 'no-method') return text;
  if (kind === 'partial') return session.report && tally(session.report);
  return tone === 'mismatch' || tone === 'warning' || kind === 'awaiting-seed' ? title : undefined;
}

/** Outside tools read these. They know only the audit's verdicts, so a session being checked is `waiting`. */
function attributesOf(session: Session) {
  const verdict = shownVerdict(session);
  return {
    'data-session': session.hash ?? session.key,
    'data-verdict': verdict === 'checking' ? 'waiting' : verdict,
    'data-findings': session.report?.findings.map(({ code }) => code).join(' ') ?? '',
    'data-source': session.evidence && 'evidence',
    'data-rounds': String(session.report?.rounds ?? 0),
  };
}

export function SessionRow({ session, round, settings }: Entry & { settings: Settings }) {
  const { report } = session;
  if (!report) return null;
  const nickname = accountName(session, settings);
  const note = retold(session.evidence !== undefined, () => remark({ session, round }));
  return (
    <li>
      <a
        class={isUnseenMismatch(session) ? 'session-row unseen' : 'session-row'}
        href={round === undefined ? sessionLink(session) : roundLink(session, round)}
        {...attributesOf(session)}
      >
        <span>
          <strong>
            {siteName(session.site)}
            {nickname && <span class="muted"> · {nickname}</span>}
          </strong>
          {session.evidence && <small>{recordLabel(session.evidence)}</small>}
          <small>{formatDays(report.firstAt, report.lastAt)}</small>
        </span>
        <span>
          <span>{plural('logRounds', report.rounds)}</span>
          <small>
            {[gamesOf(report), report.imported > 0 && t('logImported')].filter(Boolean).join(' · ')}
          </small>
        </span>
        <span>
          <VerdictBadge verdict={shownVerdict(session)} />
          {note && <small class={note === t('logWaitedWeek') ? 'overdue' : undefined}>{note}</small>}
        </span>
      </a>
    </li>
  );
}
