import { findingOf } from '../../core/verdict.ts';
import { t } from '../../words/t.ts';
import { seedRequestOf } from '../sessions/answer.ts';
import { hasSeedPerBet } from '../sessions/facts.ts';
import { SeedRequest } from '../sessions/seed-request.tsx';
import { ShowMe } from '../sessions/show-me.tsx';
import { Notice } from '../shared/notice.tsx';
import { SessionStatus, WarningStatus } from './session-status.tsx';
import type { Situation } from './situation.ts';
import { troubleOf } from './trouble.tsx';

function BeforePlay({ site, ready }: { site: string; ready: boolean }) {
  return ready ? (
    <Notice tone="waiting" icon="lock" title={t('popupReady')} large live>
      <p>{t(hasSeedPerBet(site) ? 'popupReadyPerBetText' : 'popupReadyText')}</p>
    </Notice>
  ) : (
    <Notice tone="info" title={t('popupNoHash')} large live>
      <p>{t('popupNoHashText')}</p>
      <ShowMe what="hash" />
    </Notice>
  );
}

/** One answer. Only a mismatch is shown beside trouble with recording, since neither may hide the other. */
function OneAnswer({ situation }: { situation: Situation }) {
  const { site, allowed, state, mismatch } = situation;
  const trouble = troubleOf(situation);
  if (mismatch || trouble) {
    return (
      <>
        {mismatch && <SessionStatus session={mismatch} />}
        {trouble ?? (mismatch && <SeedRequest session={mismatch} />)}
      </>
    );
  }
  if (site === undefined || !allowed || !state) return null;
  if (!state.session || state.kind === 'no-hash' || state.kind === 'ready') {
    return <BeforePlay site={site} ready={state.kind === 'ready'} />;
  }
  if (seedRequestOf(state.session)) return <SeedRequest session={state.session} large />;
  return <SessionStatus session={state.session} />;
}

/** The warning of a replaced pair matters most before its first bet, while the answer is still about the last pair. */
export function Status({ situation }: { situation: Situation }) {
  const { state, current, mismatch } = situation;
  const isReplaced = current?.report && findingOf(current.report.findings, 'pair-changed-unasked');
  const warned = isReplaced ? current : state?.kind !== 'ready' && state?.session;
  return (
    <>
      {warned && !mismatch && <WarningStatus session={warned} />}
      <OneAnswer situation={situation} />
    </>
  );
}
