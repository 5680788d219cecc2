import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { letterLink } from '../../sessions/links.ts';

/** Only of the player's own play, and not while it rests on marks that they have yet to check. */
export const canComplain = (session: Session): boolean =>
  !session.evidence && answerOf(session).kind === 'mismatch';

export function ComplaintLink({ session }: { session: Session }) {
  const state = complaintOf(session)?.state;
  if (state === 'settled') return <span class="tag">{t('roundsSettled')}</span>;
  return (
    <a class={state ? 'button' : 'button primary'} href={letterLink(session.site)}>
      {t(state ? 'roundsSeeComplaint' : 'roundsComplain')}
    </a>
  );
}
