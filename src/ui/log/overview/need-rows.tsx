import type { ComponentChildren } from 'preact';
import { shortOddsIn } from '../../../core/short-odds.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Need, Session } from '../../../store/session.ts';
import { owedText } from '../../../words/cost.ts';
import { describeFinding } from '../../../words/findings.ts';
import { formatDate, formatDateTime, formatDays, formatMoney } from '../../../words/format.ts';
import { gameName } from '../../../words/names.ts';
import { gapSummary } from '../../../words/returns.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { complaintStatusText } from '../../report/letter/status-words.ts';
import { answerOf, seedRequestOf } from '../../sessions/answer.ts';
import { ComplaintButton } from '../../sessions/complaint-button.tsx';
import { deadlinesOf } from '../../sessions/deadlines.ts';
import { siteName } from '../../sessions/facts.ts';
import { roundLink, sessionLink } from '../../sessions/links.ts';
import { ShowMe } from '../../sessions/show-me.tsx';
import { SupplyHash } from '../../sessions/supply-hash.tsx';
import { CopyButton } from '../../shared/copy.tsx';
import { Icon } from '../../shared/icon.tsx';
import { useLive } from '../../shared/use-live.ts';
import { betToOpen } from './bet-to-open.ts';

interface Props {
  session: Session;
}

interface RowProps extends Props {
  need: Need;
  title: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

function NeedRow({ session, need, title, action, children }: RowProps) {
  const { report } = session;
  const tone = need === 'problem' ? 'mismatch' : need === 'short-odds' ? 'warning' : 'waiting';
  return (
    <li class={`need tone-${tone}`} data-need={need}>
      <Icon name={tone} />
      <div class="need-body">
        <h3>
          <a href={sessionLink(session)}>{title}</a>{' '}
          <small>
            {siteName(session.site)} · {report && formatDays(report.firstAt, report.lastAt)}
          </small>
        </h3>
        {children}
      </div>
      {action && <div class="row need-action">{action}</div>}
    </li>
  );
}

/** We do not know the casino's licence, so the earlier deadline leads for as long as it can be met. */
function deadlineText(playedAt: number): string {
  const { anjouan, curacao } = deadlinesOf(playedAt);
  const [early, late] = [formatDate(anjouan), formatDate(curacao)];
  if (Date.now() <= anjouan) return t('overviewDeadline', early);
  return Date.now() <= curacao ? t('overviewLateDeadline', late, early) : t('overviewPastDeadline', late);
}

const Gaps = ({ session }: Props) =>
  shortOddsIn(session.report?.findings).map((finding) => <p key={finding.code}>{gapSummary(finding)}</p>);

export function ProblemRow({ session }: Props) {
  const { report } = session;
  const { kind, title, round } = answerOf(session);
  // A slip of the player's hand must not become a complaint.
  const action =
    kind === 'own-marks' && round !== undefined ? (
      <a class="button primary" href={roundLink(session, round)}>
        {t('handCheck')}
      </a>
    ) : (
      kind !== 'tried-method' && <ComplaintButton session={session} />
    );
  return (
    <NeedRow session={session} need="problem" title={title} action={action}>
      <p>
        {joinSentences([
          owedText(report?.owed),
          complaintOf(session) && complaintStatusText(session),
          report && deadlineText(report.firstAt),
        ])}
      </p>
      <Gaps session={session} />
    </NeedRow>
  );
}

export function ShortOddsRow({ session }: Props) {
  const [finding] = shortOddsIn(session.report?.findings);
  if (!finding) return null;
  const title = describeFinding(finding).headline;
  return (
    <NeedRow session={session} need="short-odds" title={title} action={<ComplaintButton session={session} />}>
      <Gaps session={session} />
      {complaintOf(session) && <p>{complaintStatusText(session)}</p>}
    </NeedRow>
  );
}

const waitingIn = ({ report }: Session): number => report?.counts.waiting || (report?.rounds ?? 0);

export function ChangeSeedRow({ session }: Props) {
  return (
    <NeedRow session={session} need="change-seed" title={t('overviewChangeSeed')}>
      <p>{plural('overviewChangeSeedText', waitingIn(session))}</p>
      <ShowMe what="client-seed" />
    </NeedRow>
  );
}

function FetchHashRow({ session }: Props) {
  const { title, text } = seedRequestOf(session) ?? answerOf(session);
  return (
    <NeedRow session={session} need="fetch-seed" title={title}>
      <p>{text}</p>
      <SupplyHash session={session} />
    </NeedRow>
  );
}

export function FetchRow({ session }: Props) {
  return session.report?.sitting ? <FetchHashRow session={session} /> : <FetchSeedRow session={session} />;
}

function FetchSeedRow({ session }: Props) {
  const read = async () => ({ bet: await betToOpen(session) });
  const { value, error } = useLive(read, [session.incarnation, session.audited?.length]);
  const { round, address } = value?.bet ?? {};
  const action = address && (
    <a class="button" href={address} target="_blank" rel="noreferrer" data-action="open-bet">
      {t('overviewOpenBet')}
    </a>
  );
  const hasNone = !round && (value !== undefined || error !== undefined);
  const chore = session.report?.isSeedPerBet ? 'overviewFetchEach' : 'overviewFetchText';
  return (
    <NeedRow session={session} need="fetch-seed" title={t('overviewFetchSeed')} action={action}>
      <p>{plural(hasNone ? 'overviewFetchAny' : chore, waitingIn(session))}</p>
      {round && (
        <div class="bet-to-open" data-bet={round.id}>
          <div>
            <code>{round.id}</code>
            <small class="muted">
              {[
                gameName(round.game),
                round.amount && formatMoney(round.amount, round.currency),
                formatDateTime(round.at),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
          <CopyButton text={round.id} subject={t('commonBetId')} />
        </div>
      )}
    </NeedRow>
  );
}
