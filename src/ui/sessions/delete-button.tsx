import { useState } from 'preact/hooks';
import type { Request } from '../../platform/messages.ts';
import { send } from '../../platform/send.ts';
import { t } from '../../words/t.ts';
import { ConfirmDialog } from '../shared/confirm-dialog.tsx';
import { Icon } from '../shared/icon.tsx';
import { useAction } from '../shared/use-action.tsx';

interface Props {
  request: Request<'delete'>;
  label: string;
  /** Completes the label for a screen reader, where several buttons share it. */
  subject?: string;
  question: string;
  /** What will be lost. */
  loss: string;
  quiet?: boolean;
  onDeleted?(): void;
}

export function DeleteButton({ request, label, subject, question, loss, quiet, onDeleted }: Props) {
  const [asking, setAsking] = useState(false);
  const { run, busy, failure } = useAction();

  function confirm() {
    setAsking(false);
    run(async () => {
      await send('delete', request);
      onDeleted?.();
    });
  }

  return (
    <>
      <button
        type="button"
        class={quiet ? 'button danger quiet small' : 'button danger'}
        data-action={`delete-${request.what}`}
        aria-disabled={busy}
        onClick={() => setAsking(!busy)}
      >
        <Icon name="trash" />
        {label}
        {subject && <span class="visually-hidden">{subject}</span>}
      </button>
      {failure}
      {asking && (
        <ConfirmDialog
          title={question}
          confirmLabel={t('deleteConfirm')}
          onConfirm={confirm}
          onCancel={() => setAsking(false)}
        >
          <p>{loss}</p>
          <p class="muted">{t('deleteFinal')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
