import { FINDING_LEVELS, type Finding } from '../../../core/verdict.ts';
import { raisesAlarm } from '../../../store/alarms.ts';
import type { Session } from '../../../store/session.ts';
import { owedText } from '../../../words/cost.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { plural, t } from '../../../words/t.ts';
import { SeedCorrection } from '../../import/seed-correction.tsx';
import { answerOf } from '../../sessions/answer.ts';
import { CheckingProgress } from '../../sessions/checking-progress.tsx';
import { roundLink, sessionLink } from '../../sessions/links.ts';
import { MarkSeen } from '../../sessions/mark-seen.tsx';
import { PasteSeed } from '../../sessions/paste-seed.tsx';
import { ShowMe } from '../../sessions/show-me.tsx';
import { SittingWalk } from '../../sessions/sitting-walk.tsx';
import { SupplyHash } from '../../sessions/supply-hash.tsx';
import { ThatWasMeRow } from '../../sessions/that-was-me.tsx';
import { Notice } from '../../shared/notice.tsx';
import { ComplaintLink, canComplain } from './complaint-link.tsx';

const isOfMismatch = ({ code }: Finding) => FINDING_LEVELS[code] === 'mismatch';

/** The title may name one round, and the sum must not pass for that round's alone. */
function owedInAllText({ report }: Session, title: string): string | undefined {
  if (!report?.owed) return undefined;
  const { counts, findings, owed } = report;
  const isOfMore = counts.mismatch > Math.min(...findings.filter(isOfMismatch).map(({ count }) => count));
  const isTold = title === plural('answerMismatching', counts.mismatch);
  return joinSentences([isOfMore && !isTold && t('roundsMismatchesInAll', counts.mismatch), owedText(owed)]);
}

export function SessionAnswer({ session }: { session: Session }) {
  const { kind, tone, icon, title, text, round, code } = answerOf(session);
  const sitting = session.report?.sitting;
  const owed = tone === 'mismatch' && owedInAllText(session, title);
  return (
    <Notice tone={tone} icon={icon} title={title} large live>
      {owed && <p class="notice-lead">{owed}</p>}
      {kind === 'checking' ? <CheckingProgress session={session} /> : <p>{text}</p>}
      {kind === 'recording' && <ShowMe what="client-seed" />}
      {kind === 'awaiting-seed' && <ShowMe what="server-seed" />}
      {(kind === 'awaiting-seed' || kind === 'awaiting-bet-seed') && !sitting && <PasteSeed />}
      {kind === 'walking' && <SittingWalk session={session} />}
      {kind === 'awaiting-hash' && <SupplyHash session={session} />}
      {code === 'typed-seed' && !session.evidence && (
        <SeedCorrection
          session={session}
          onCorrected={([key = session.key]) => location.replace(sessionLink({ key }))}
        />
      )}
      {code === 'pair-changed-unasked' && <ThatWasMeRow session={session} />}
      {(round !== undefined || canComplain(session) || (tone === 'mismatch' && raisesAlarm(session))) && (
        <div class="row">
          {canComplain(session) && <ComplaintLink session={session} />}
          {round !== undefined && (
            <a class={kind === 'own-marks' ? 'button primary' : 'button'} href={roundLink(session, round)}>
              {t(kind === 'own-marks' ? 'handCheck' : 'logSeeRound')}
            </a>
          )}
          <MarkSeen session={session} />
        </div>
      )}
    </Notice>
  );
}
