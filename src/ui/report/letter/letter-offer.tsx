import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { shownVerdict } from '../../sessions/facts.ts';
import { letterLink } from '../../sessions/links.ts';
import { Notice } from '../../shared/notice.tsx';
import { standingText, sumOf } from './standing.ts';

/** Leads from one of the player's own mismatches to its casino's letter. */
export function LetterOffer({ session }: { session: Session }) {
  if (session.evidence || shownVerdict(session) !== 'mismatch') return null;
  const complaint = complaintOf(session);
  return (
    <Notice tone={complaint?.state === 'settled' ? 'info' : 'mismatch'} title={sumOf([session])}>
      <p>{complaint ? standingText(session) : t('letterOffer')}</p>
      <div class="row">
        <a
          class={complaint ? 'button' : 'button primary'}
          href={letterLink(session.site)}
          data-action="open-letter"
        >
          {t('letterOpen')}
        </a>
      </div>
    </Notice>
  );
}
