import type { Session } from '../../store/session.ts';
import { Notice } from '../shared/notice.tsx';
import { seedRequestOf } from './answer.ts';
import { PasteSeed } from './paste-seed.tsx';
import { ShowMe } from './show-me.tsx';
import { SupplyHash } from './supply-hash.tsx';

interface Props {
  session: Session;
  large?: boolean;
  withPaste?: boolean;
}

/** A mismatch that shows before the seed does, such as a short payout, leaves the results still to be checked. */
export function SeedRequest({ session, large, withPaste }: Props) {
  const request = seedRequestOf(session);
  if (!request) return null;
  const { kind, tone, icon, title, text } = request;
  return (
    <Notice tone={tone} icon={icon} title={title} large={large} live={large}>
      <p>{text}</p>
      {kind === 'recording' && <ShowMe what="client-seed" />}
      {kind === 'awaiting-seed' && <ShowMe what="server-seed" />}
      {withPaste && kind !== 'recording' && !session.report?.sitting && <PasteSeed />}
      {withPaste && <SupplyHash session={session} />}
    </Notice>
  );
}
