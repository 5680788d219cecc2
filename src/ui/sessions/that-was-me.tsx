import { send } from '../../platform/send.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

/** Clears `pair-changed-unasked`. Only the player can tell their own phone from the casino. */
export function ThatWasMe({ session }: { session: Session }) {
  const { run, busy, failure } = useAction();
  const say = () => run(() => send('that-was-me', { session: session.key }));
  if (session.evidence) return null;
  return (
    <>
      <button type="button" class="button" data-action="that-was-me" disabled={busy} onClick={say}>
        {t('logThatWasMe')}
      </button>
      {failure}
    </>
  );
}

/** The button on a row of its own. */
export const ThatWasMeRow = ({ session }: { session: Session }) => (
  <div class="row">
    <ThatWasMe session={session} />
  </div>
);
