import './import.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Icon } from '../shared/icon.tsx';

interface Props {
  disabled: boolean;
  onFiles(files: File[]): void;
}

/** A file picker. A drop anywhere on the page counts too: one that missed would make the browser leave the page. */
export function FileDrop({ disabled, onFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function take(list: FileList | null | undefined) {
    if (list?.length && !disabled) onFiles([...list]);
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' && !disabled);
      if (event.type === 'drop') take(event.dataTransfer.files);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  });

  return (
    <div class={isOver ? 'file-drop over' : 'file-drop'}>
      <button
        type="button"
        class="button primary"
        aria-disabled={disabled}
        onClick={() => disabled || picker.current?.click()}
      >
        <Icon name="upload" />
        {t('importChoose')}
      </button>
      <p class="muted">{t('importDropHint')}</p>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
