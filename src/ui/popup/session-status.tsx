import { findingOf } from '../../core/verdict.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import type { Session } from '../../store/session.ts';
import { owedText } from '../../words/cost.ts';
import { formatMoment } from '../../words/format.ts';
import { joinSentences } from '../../words/sentences.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { type Answer, answerOf } from '../sessions/answer.ts';
import { CheckingProgress } from '../sessions/checking-progress.tsx';
import { ComplaintButton } from '../sessions/complaint-button.tsx';
import { EarlyWarning } from '../sessions/early-warning.tsx';
import { roundLink, sessionLink } from '../sessions/links.ts';
import { MarkSeen } from '../sessions/mark-seen.tsx';
import { OddsWarning } from '../sessions/odds-warning.tsx';
import { ShowMe } from '../sessions/show-me.tsx';
import { SittingWalk } from '../sessions/sitting-walk.tsx';
import { ThatWasMe } from '../sessions/that-was-me.tsx';
import { Notice } from '../shared/notice.tsx';

function LinkButton({ href, label, primary }: { href: string; label: MessageKey; primary?: boolean }) {
  return (
    <a class={primary ? 'button primary' : 'button'} href={href} target="_blank" rel="noopener">
      {t(label)}
    </a>
  );
}

function linkWords({ site, report }: Session, { kind }: Answer): MessageKey {
  if (kind === 'match' || kind === 'awaiting-bet-seed' || kind === 'in-play') return 'popupOpenLog';
  if (kind === 'no-method' && !SITE_RULES[site]) return 'popupChooseMethod';
  return kind === 'partial' && report?.uncheckedBy['outcome-not-seen'] ? 'popupCompare' : 'popupWhy';
}

function NextStep({ session, answer }: { session: Session; answer: Answer }) {
  if (answer.kind === 'recording') return <ShowMe what="client-seed" />;
  if (answer.kind === 'awaiting-seed') return <ShowMe what="server-seed" />;
  if (answer.kind === 'awaiting-hash') return null;
  if (answer.kind === 'walking') return <SittingWalk session={session} />;
  if (answer.kind === 'own-marks') {
    return (
      <div class="row">
        <LinkButton href={roundLink(session, answer.round ?? 0)} label="handCheck" primary />
        <MarkSeen session={session} />
      </div>
    );
  }
  if (answer.kind !== 'mismatch') {
    return (
      <div class="row">
        {answer.code === 'pair-changed-unasked' && <ThatWasMe session={session} />}
        <LinkButton href={sessionLink(session)} label={linkWords(session, answer)} />
      </div>
    );
  }
  return (
    <div class="row">
      <ComplaintButton session={session} isInPopup />
      {answer.round === undefined ? (
        <LinkButton href={sessionLink(session)} label="popupSeeWhy" />
      ) : (
        <LinkButton href={roundLink(session, answer.round)} label="logSeeRound" />
      )}
      <MarkSeen session={session} />
    </div>
  );
}

export function WarningStatus({ session }: { session: Session }) {
  return (
    <EarlyWarning session={session} buttons={(answer) => <NextStep session={session} answer={answer} />} />
  );
}

export function OddsStatus({ session }: { session: Session }) {
  return (
    <OddsWarning session={session}>
      <div class="row">
        <LinkButton href={sessionLink(session)} label="popupWhy" />
      </div>
    </OddsWarning>
  );
}

/** An earlier session's rounds fail the site's method, while the answer is about later play. */
export function DisputeStatus({ session }: { session: Session }) {
  const finding = findingOf(session.report?.findings ?? [], 'method-disagrees');
  if (!finding) return null;
  return (
    <Notice tone="warning" title={plural('popupDisputed', finding.count)}>
      <div class="row">
        <LinkButton href={sessionLink(session)} label="popupWhy" />
      </div>
    </Notice>
  );
}

function textOf({ report }: Session, { kind, text, detail }: Answer, isOlder: boolean): string {
  if (kind === 'mismatch') return joinSentences([detail, owedText(report?.owed) ?? t('costUnknown')]);
  if (kind !== 'awaiting-seed' || !isOlder || !report) return text;
  return plural('popupOlderSeed', report.rounds, formatMoment(report.firstAt));
}

/** `isOlder`: the player has bet under other seeds since, so their latest bet would show the wrong one. */
export function SessionStatus({ session, isOlder = false }: { session: Session; isOlder?: boolean }) {
  const answer = answerOf(session);
  return (
    <Notice tone={answer.tone} icon={answer.icon} title={answer.title} large live>
      {answer.kind === 'checking' ? (
        <CheckingProgress session={session} />
      ) : (
        <>
          <p>{textOf(session, answer, isOlder)}</p>
          <NextStep session={session} answer={answer} />
        </>
      )}
    </Notice>
  );
}
