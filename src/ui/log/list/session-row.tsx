import { dayOf, netOf } from '../../../core/books/lines.ts';
import type { Settings } from '../../../platform/settings.ts';
import type { Session } from '../../../store/session.ts';
import { owedText } from '../../../words/cost.ts';
import { formatDays, formatMoney, formatNet, formatTime } from '../../../words/format.ts';
import { plural, t } from '../../../words/t.ts';
import { withRecordVoice } from '../../../words/voice.ts';
import { answerOf, earlyWarningOf, resultsSummary, seedRequestOf } from '../../sessions/answer.ts';
import { accountName, gamesText, recordLabel, siteName } from '../../sessions/facts.ts';
import { roundLink, sessionLink } from '../../sessions/links.ts';
import { moneyOf } from '../../sessions/money.ts';
import { hasWaitedAWeek, isUnseenMismatch, shownVerdict } from '../../sessions/shown-verdict.ts';
import { VerdictBadge } from '../../shared/badge.tsx';
import type { ListEntry } from './read-list.ts';

/** A few words on why a session needs a look. */
function remark({ session, round }: ListEntry): string | undefined {
  if (round !== undefined) return t('logFoundRound', round + 1);
  if (session.report?.verdict === 'match') return undefined;
  const { kind, tone, title, text } = answerOf(session);
  if (isUnseenMismatch(session)) return title;
  if (hasWaitedAWeek(session)) return t('logWaitedWeek');
  if (seedRequestOf(session))
    return t(
      session.report?.sitting?.commits === 'chain' ? 'sittingStillNeedsHash' : 'logStillNeedsSeed',
      title,
    );
  const warning = earlyWarningOf(session);
  if (warning) return warning.title;
  if (kind === 'no-method') return text;
  if (kind === 'partial') return session.report && resultsSummary(session.report);
  return tone === 'mismatch' ||
    tone === 'warning' ||
    kind === 'awaiting-seed' ||
    kind === 'awaiting-hash' ||
    kind === 'walking'
    ? title
    : undefined;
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

const CURRENCIES_SHOWN = 3;

function RowMoney({ session }: { session: Session }) {
  const { sums, unpriced } = moneyOf(session);
  const [only] = sums.length === 1 ? sums : [];
  return (
    <span class="session-money">
      {sums.slice(0, CURRENCIES_SHOWN).map((sum) => (
        <span key={sum.currency}>{formatNet(netOf(sum), sum.currency)}</span>
      ))}
      {only && <small>{t('overviewStakedAmount', formatMoney(only.staked, only.currency))}</small>}
      {sums.length > CURRENCIES_SHOWN && (
        <small>{t('overviewMoreCurrencies', sums.length - CURRENCIES_SHOWN)}</small>
      )}
      {unpriced > 0 && (
        <small>{sums.length > 0 ? t('overviewSomeUnpriced', unpriced) : t('overviewNoAmounts')}</small>
      )}
    </span>
  );
}

interface Props extends ListEntry {
  settings: Settings;
  /** It stands under the heading of its last day. */
  isDated: boolean;
  isFar: boolean;
}

export function SessionRow({ session, round, settings, isDated, isFar }: Props) {
  const { report } = session;
  if (!report) return null;
  const { firstAt, lastAt } = report;
  const cost = withRecordVoice(session.evidence !== undefined, () => owedText(report.owed));
  const nickname = accountName(session, settings);
  const note = withRecordVoice(session.evidence !== undefined, () => remark({ session, round }));
  return (
    <li class={isFar ? 'far' : undefined}>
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
          <small>
            {isDated && dayOf(firstAt) === dayOf(lastAt) ? formatTime(firstAt) : formatDays(firstAt, lastAt)}
          </small>
        </span>
        <span>
          <span>{plural('logRounds', report.rounds)}</span>
          <small>
            {[gamesText(report), report.imported > 0 && t('logImported')].filter(Boolean).join(' · ')}
          </small>
        </span>
        <RowMoney session={session} />
        <span>
          <VerdictBadge verdict={shownVerdict(session)} sitting={report.sitting} />
          {note && <small class={note === t('logWaitedWeek') ? 'overdue' : undefined}>{note}</small>}
          {cost && <small class="cost">{cost}</small>}
        </span>
      </a>
    </li>
  );
}
