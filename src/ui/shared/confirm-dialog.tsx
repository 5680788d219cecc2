import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../words/t.ts';

interface Props {
  title: string;
  confirmLabel: string;
  onConfirm(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** Open for as long as it is rendered. Cancel comes first, so a stray Enter destroys nothing. */
export function ConfirmDialog({ title, confirmLabel, onConfirm, onCancel, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onCancel}>
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row end">
          <button type="button" class="button" onClick={onCancel}>
            {t('commonCancel')}
          </button>
          <button type="button" class="button primary danger" data-action="confirm" onClick={onConfirm}>
            {confirmLabel}
          </button>
        </div>
      </div>
    </dialog>
  );
}
