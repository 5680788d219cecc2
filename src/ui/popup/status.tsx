import type { ComponentChild } from 'preact';
import { findingOf } from '../../core/verdict.ts';
import { needsHistoryFirst } from '../../platform/crash-page.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { earlyWarningOf, seedRequestOf } from '../sessions/answer.ts';
import { seedingAt } from '../sessions/facts.ts';
import { untoldOddsOf } from '../sessions/odds-warning.tsx';
import { SeedRequest } from '../sessions/seed-request.tsx';
import { ShowMe } from '../sessions/show-me.tsx';
import { Notice } from '../shared/notice.tsx';
import { BoardQuestion } from './board-question.tsx';
import { DisputeStatus, OddsStatus, SessionStatus, WarningStatus } from './session-status.tsx';
import { type Situation, sittingOf } from './situation.ts';
import { type Answered, StillOpen } from './still-open.tsx';
import { troubleOf } from './trouble.tsx';

function BeforePlay({ site, ready }: { site: string; ready: boolean }) {
  return ready ? (
    <Notice tone="waiting" icon="lock" title={t('popupReady')} large live>
      <p>{t(seedingAt(site).hasSeedPerRound ? 'popupReadyPerBetText' : 'popupReadyText')}</p>
    </Notice>
  ) : (
    <Notice tone="info" title={t('popupNoHash')} large live>
      <p>{t('popupNoHashText')}</p>
      <ShowMe what="hash" />
    </Notice>
  );
}

function crashAnswer(
  session: Session | undefined,
  site: string,
  url?: string,
): Answered & { view: ComponentChild } {
  if (session) {
    const view = seedRequestOf(session) ? (
      <SeedRequest session={session} large />
    ) : (
      <SessionStatus session={session} />
    );
    return { view, chore: session, problem: seedRequestOf(session) ? undefined : session };
  }
  const view = (
    <Notice tone="waiting" icon="recording" title={t('popupReady')} large live>
      <p>
        {t(url && needsHistoryFirst(SITE_RULES[site], url) ? 'sittingReadyHistoryFirst' : 'sittingReady')}
      </p>
    </Notice>
  );
  return { view };
}

/** Only a mismatch is shown beside trouble with recording, since neither may hide the other. */
function oneAnswer(situation: Situation): Answered & { view: ComponentChild } {
  const { site, allowed, state, mismatch, recent, lastBoard } = situation;
  const trouble = troubleOf(situation);
  if (mismatch || trouble) {
    const view = (
      <>
        {mismatch && <SessionStatus session={mismatch} />}
        {trouble}
      </>
    );
    return { view, problem: mismatch };
  }
  if (site === undefined || !allowed || !state) return { view: null };
  const sitting = sittingOf(situation);
  if (sitting || situation.isAtCrash) return crashAnswer(sitting, site, situation.tab?.url);
  const { kind, session } = state;
  if (lastBoard) {
    const question = <BoardQuestion key={lastBoard.audited.round.id} {...lastBoard} />;
    const isWarned = lastBoard.session.report?.verdict === 'warning';
    const view = (
      <>
        {isWarned && <SessionStatus session={lastBoard.session} />}
        {question}
      </>
    );
    return { view, problem: lastBoard.session };
  }
  if (!session || kind === 'no-hash' || kind === 'ready') {
    return { view: <BeforePlay site={site} ready={kind === 'ready'} /> };
  }
  if (kind !== 'judged' && seedRequestOf(session)) {
    return { view: <SeedRequest session={session} large />, chore: session };
  }
  const view = <SessionStatus session={session} isOlder={recent[0]?.key !== session.key} />;
  return kind === 'judged' ? { view, problem: session } : { view, chore: session };
}

const isLeaking = (session: Session): boolean => earlyWarningOf(session)?.code === 'seed-exposed-early';

/** The warning of a replaced pair matters most before its first bet, while the answer is still about the last pair. */
function warnedOf({ state, current }: Situation): Session | undefined {
  if (current && isLeaking(current)) return current;
  if (current?.report && findingOf(current.report.findings, 'pair-changed-unasked')) return current;
  const sessions = [state?.inPlay, state?.session];
  return sessions.find((session) => session?.report?.rounds && earlyWarningOf(session));
}

export function Status({ situation }: { situation: Situation }) {
  const { mismatch, open, state } = situation;
  const disputed = state?.disputed;
  const warned = warnedOf(situation);
  const shortOdds = [state?.inPlay, state?.session].find((session) => session && untoldOddsOf(session));
  const { view, ...answered } = oneAnswer(situation);
  return (
    <>
      {warned && (!mismatch || isLeaking(warned)) && <WarningStatus session={warned} />}
      {disputed && !mismatch && disputed.key !== answered.problem?.key && (
        <DisputeStatus session={disputed} />
      )}
      {view}
      {shortOdds && <OddsStatus session={shortOdds} />}
      {open && <StillOpen open={open} answered={answered} />}
    </>
  );
}
