import { useState } from 'preact/hooks';
import { pasteHash } from '../../platform/setup-tab.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

export function PasteHash({ tabId }: { tabId: number }) {
  const { run, failure } = useAction();
  const [isRefused, setRefused] = useState(false);
  const paste = async (form: HTMLFormElement) => {
    const isTaken = await pasteHash(tabId, String(new FormData(form).get('hash')));
    setRefused(!isTaken);
    if (isTaken) form.reset();
  };
  return (
    <form
      class="setup-paste"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        run(() => paste(form));
      }}
    >
      <label class="field">
        <span>{t('setupPaste')}</span>
        <input name="hash" autocomplete="off" spellcheck={false} required />
      </label>
      <button type="submit" class="button" data-action="paste-hash">
        {t('setupPasteUse')}
      </button>
      {isRefused && <p role="alert">{t('setupPasteRefused')}</p>}
      {failure}
    </form>
  );
}
