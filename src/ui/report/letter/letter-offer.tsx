import { shortOddsIn } from '../../../core/short-odds.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { ComplaintButton } from '../../sessions/complaint-button.tsx';
import { shownVerdict } from '../../sessions/shown-verdict.ts';
import { Notice } from '../../shared/notice.tsx';
import { complaintStatusText, costTitle } from './status-words.ts';

/** Leads from one of the player's own mismatches, or short odds, to its casino's letter. */
export function LetterOffer({ session }: { session: Session }) {
  const isMismatch = shownVerdict(session) === 'mismatch';
  if (session.evidence || !(isMismatch || shortOddsIn(session.report?.findings).length > 0)) return null;
  const tone = isMismatch ? 'mismatch' : 'warning';
  const complaint = complaintOf(session);
  return (
    <Notice tone={complaint?.state === 'settled' ? 'info' : tone} title={costTitle([session])}>
      <p>{complaint ? complaintStatusText(session) : t('letterOffer')}</p>
      <div class="row">
        <ComplaintButton session={session} />
      </div>
    </Notice>
  );
}
