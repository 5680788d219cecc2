import { useState } from 'preact/hooks';
import { possibleSeeds } from '../../formats/pasted/seed-list.ts';
import { t } from '../../words/t.ts';
import { TextField } from '../shared/field.tsx';

/** Takes any text, and hands on whatever in it could be a server seed. */
export function SeedsForm({ onSeeds, onEdit }: { onSeeds(seeds: string[]): void; onEdit?(): void }) {
  const [text, setText] = useState('');

  function edit(typed: string) {
    setText(typed);
    onEdit?.();
  }

  return (
    <div class="stack">
      <TextField
        name="seeds"
        label={t('importSeeds')}
        hint={t('importSeedsHint')}
        lines={3}
        value={text}
        onValue={edit}
      />
      <button
        type="button"
        class="button"
        data-action="paste-seeds"
        disabled={text.trim() === ''}
        onClick={() => onSeeds(possibleSeeds(text))}
      >
        {t('importCheckSeeds')}
      </button>
    </div>
  );
}
