import { send } from '../../platform/send.ts';
import { onStoreChange } from '../../store/changes.ts';
import type { Session } from '../../store/session.ts';
import { walkProgress } from '../../store/walks.ts';
import { useAction } from '../shared/use-action.tsx';
import { type Subscribe, useLive } from '../shared/use-live.ts';
import { WalkProgress } from '../shared/walk-progress.tsx';

const onWalking: Subscribe = (refresh) =>
  onStoreChange((change) => {
    if ('walking' in change) refresh();
  });

/** The walk that a session waits for, if there is one. The background does it, so it goes on when the page closes. */
export function SittingWalk({ session }: { session: Session }) {
  const { run, failure } = useAction();
  const { value: walk } = useLive(() => walkProgress(session), [session], onWalking);
  if (!walk) return null;
  return (
    <>
      <WalkProgress
        {...walk}
        onState={(state) => run(() => send('set-walk', { session: session.key, state }))}
      />
      {failure}
    </>
  );
}
