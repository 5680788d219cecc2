import { complaintOf } from '../../store/needs.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { letterLink } from './links.ts';

/** Leads to the casino's letter. It is the main button until the complaint is sent, and in the popup always. */
export function ComplaintButton({ session, isInPopup }: { session: Session; isInPopup?: boolean }) {
  const isMarked = complaintOf(session) !== undefined;
  return (
    <a
      class={isMarked && !isInPopup ? 'button' : 'button primary'}
      href={letterLink(session.site)}
      data-action="open-letter"
      {...(isInPopup && { target: '_blank', rel: 'noopener' })}
    >
      {t(isMarked ? 'letterOpen' : 'letterWrite')}
    </a>
  );
}
