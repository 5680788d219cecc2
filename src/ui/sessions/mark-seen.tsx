import { send } from '../../platform/send.ts';
import { casesOf, raisesAlarm } from '../../store/alarms.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

export function MarkSeen({ session }: { session: Session }) {
  const { run, failure } = useAction();
  const mark = () => run(() => send('mark-seen', { session: session.key, cases: casesOf(session.report) }));
  if (!raisesAlarm(session)) return null;
  return (
    <>
      <button type="button" class="button quiet" data-action="mark-seen" onClick={mark}>
        {t('logMarkSeen')}
      </button>
      {failure}
    </>
  );
}
