import { isListed, type Session } from '../../store/session.ts';
import { earlyWarningOf } from '../sessions/answer.ts';
import { sessionLink } from '../sessions/links.ts';
import { ThatWasMe } from '../sessions/that-was-me.tsx';
import { Notice } from '../shared/notice.tsx';
import { LinkButton } from './link-button.tsx';

export function EarlyWarning({ session }: { session: Session }) {
  const warning = earlyWarningOf(session);
  if (!warning) return null;
  return (
    <Notice tone="warning" title={warning.title}>
      {warning.text && <p>{warning.text}</p>}
      <div class="row">
        {warning.code === 'pair-changed-unasked' && <ThatWasMe session={session} />}
        {isListed(session) && <LinkButton href={sessionLink(session)} label="popupWhy" />}
      </div>
    </Notice>
  );
}
