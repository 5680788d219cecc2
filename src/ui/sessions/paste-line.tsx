import './paste-line.css';
import { useId, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

const MAX_LENGTH = 4096;

export interface Pasted {
  isTaken: boolean;
  text: string;
}

interface Props {
  name: string;
  action: string;
  label: string;
  take(text: string): Promise<Pasted>;
}

/** One field for a seed or a hash, and what came of it. */
export function PasteLine({ name, action, label, take }: Props) {
  const id = useId();
  const { run, failure } = useAction();
  const [text, setText] = useState('');
  const [result, setResult] = useState<Pasted>();

  function submit(event: Event) {
    event.preventDefault();
    run(async () => setResult(await take(text)));
  }

  return (
    <form class="paste-seed stack tight" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          name={name}
          class="mono"
          required
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_LENGTH}
          value={text}
          aria-invalid={result?.isTaken === false}
          aria-describedby={`${id}-result`}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setResult(undefined);
          }}
        />
        <button type="submit" class="button" data-action={action}>
          {t('pasteCheck')}
        </button>
      </div>
      <p id={`${id}-result`} class="small" role="status">
        {result?.text}
      </p>
      {failure}
    </form>
  );
}
