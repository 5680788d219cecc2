import './paste-seed.css';
import { useId, useState } from 'preact/hooks';
import { send } from '../../platform/send.ts';
import { getSession } from '../../store/read.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

const MAX_LENGTH = 4096;

/** A string that fits no hash is a slip: it is dropped, and never counts against the casino. */
async function tryPasted(text: string) {
  const seeds = [...new Set([text, text.trim(), ...text.split(/[\s"']+/)])].filter(Boolean);
  if ((await send('paste-seeds', { seeds })).fitted > 0) return 'pasteFits';
  return (await getSession(text.trim().toLowerCase())) ? 'pasteIsHash' : 'pasteNoFit';
}

export function PasteSeed() {
  const id = useId();
  const { run, failure } = useAction();
  const [text, setText] = useState('');
  const [result, setResult] = useState<Awaited<ReturnType<typeof tryPasted>>>();

  function submit(event: Event) {
    event.preventDefault();
    run(async () => setResult(await tryPasted(text)));
  }

  return (
    <form class="paste-seed stack tight" onSubmit={submit}>
      <label for={id}>{t('pasteLabel')}</label>
      <div class="row">
        <input
          id={id}
          name="server-seed"
          class="mono"
          required
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_LENGTH}
          value={text}
          aria-invalid={result !== undefined && result !== 'pasteFits'}
          aria-describedby={`${id}-result`}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setResult(undefined);
          }}
        />
        <button type="submit" class="button" data-action="paste-seed">
          {t('pasteCheck')}
        </button>
      </div>
      <p id={`${id}-result`} class="small" role="status">
        {result && t(result)}
      </p>
      {failure}
    </form>
  );
}
