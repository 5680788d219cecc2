import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { ComplaintButton } from '../../sessions/complaint-button.tsx';
import { shownVerdict } from '../../sessions/shown-verdict.ts';
import { Notice } from '../../shared/notice.tsx';
import { complaintStatusText, owedTitle } from './status-words.ts';

/** Leads from one of the player's own mismatches to its casino's letter. */
export function LetterOffer({ session }: { session: Session }) {
  if (session.evidence || shownVerdict(session) !== 'mismatch') return null;
  const complaint = complaintOf(session);
  return (
    <Notice tone={complaint?.state === 'settled' ? 'info' : 'mismatch'} title={owedTitle([session])}>
      <p>{complaint ? complaintStatusText(session) : t('letterOffer')}</p>
      <div class="row">
        <ComplaintButton session={session} />
      </div>
    </Notice>
  );
}
