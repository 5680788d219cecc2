import { raisesAlarm } from '../../../store/alarms.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { CheckingProgress } from '../../sessions/checking-progress.tsx';
import { roundLink } from '../../sessions/links.ts';
import { MarkSeen } from '../../sessions/mark-seen.tsx';
import { PasteSeed } from '../../sessions/paste-seed.tsx';
import { ShowMe } from '../../sessions/show-me.tsx';
import { OwnChange } from '../../sessions/that-was-me.tsx';
import { Notice } from '../../shared/notice.tsx';

export function SessionAnswer({ session }: { session: Session }) {
  const { kind, tone, icon, title, text, round, code } = answerOf(session);
  return (
    <Notice tone={tone} icon={icon} title={title} large live>
      {kind === 'checking' ? <CheckingProgress session={session} /> : <p>{text}</p>}
      {kind === 'recording' && <ShowMe what="client-seed" />}
      {kind === 'awaiting-seed' && <ShowMe what="server-seed" />}
      {(kind === 'awaiting-seed' || kind === 'awaiting-bet-seed') && <PasteSeed />}
      {code === 'pair-changed-unasked' && <OwnChange session={session} />}
      {(round !== undefined || (tone === 'mismatch' && raisesAlarm(session))) && (
        <div class="row">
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
