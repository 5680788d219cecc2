import { useState } from 'preact/hooks';
import { withPublished } from '../../core/method-search/choice.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import { send } from '../../platform/send.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';

interface Props {
  site: string;
  /** Undefined while there is nothing to save. */
  choice: MethodChoice | undefined;
  /** Those that the player's word is about. */
  games: string[];
  action: string;
}

/** Saves a method for the site, with or without the player's word that the site publishes it. */
export function SaveMethod({ site, choice, games, action }: Props) {
  const [published, setPublished] = useState(false);
  const { run, busy, failure } = useAction();
  return (
    <>
      <label class="check">
        <input
          type="checkbox"
          name="published"
          checked={published}
          onChange={(event) => setPublished(event.currentTarget.checked)}
        />
        <span>{t('setupPublished')}</span>
      </label>
      <p class="small muted">{t('setupPublishedHelp')}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          data-action={action}
          disabled={!choice || busy}
          onClick={() =>
            choice &&
            run(() => send('choose-method', { site, method: withPublished(choice, games, published) }))
          }
        >
          {t('setupUse')}
        </button>
      </div>
      {failure}
    </>
  );
}
