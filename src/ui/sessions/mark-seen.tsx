import { send } from '../../platform/send.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../shared/t.ts';
import { useAction } from '../shared/use-action.tsx';

export function MarkSeen({ session }: { session: Session }) {
  const { run, failure } = useAction();
  const mark = () => run(() => send('mark-seen', { session: session.key }));
  return (
    <>
      <button type="button" class="button quiet" data-action="mark-seen" onClick={mark}>
        {t('logMarkSeen')}
      </button>
      {failure}
    </>
  );
}
