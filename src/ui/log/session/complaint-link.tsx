import { isSettled } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { ComplaintButton } from '../../sessions/complaint-button.tsx';

/** Only of the player's own play, and not while it rests on marks that they have yet to check. */
export const canComplain = (session: Session): boolean =>
  !session.evidence && answerOf(session).kind === 'mismatch';

export function ComplaintLink({ session }: { session: Session }) {
  return isSettled(session) ? (
    <span class="tag">{t('roundsSettled')}</span>
  ) : (
    <ComplaintButton session={session} />
  );
}
