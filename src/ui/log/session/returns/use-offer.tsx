import { useState } from 'preact/hooks';
import type { Offer } from '../../../../core/offer.ts';
import { send } from '../../../../platform/send.ts';
import type { Session } from '../../../../store/session.ts';
import { t } from '../../../../words/t.ts';
import { useAction } from '../../../shared/use-action.tsx';

/** What the two forms share: the text that is typed, what is wrong with it, and the buttons that save or remove it. */
export function useOffer(session: Session) {
  const { run, failure } = useAction();
  const [value, setValue] = useState('');
  const [slip, setSlip] = useState<string>();
  const [done, setDone] = useState<'oddsSaved' | 'oddsTakenBack'>();

  function clearAnswer() {
    setSlip(undefined);
    setDone(undefined);
  }
  function state(offer: Offer, answer: typeof done) {
    clearAnswer();
    void run(async () => {
      await send('state-offer', { session: session.key, offer });
      setDone(answer);
    });
  }
  function onValue(typed: string) {
    setValue(typed);
    clearAnswer();
  }
  /** `read` gives the offer, or a sentence that says why the text is none. */
  const submit = (read: (typed: string) => Offer | string) => (event: Event) => {
    event.preventDefault();
    const offer = read(value);
    if (typeof offer === 'string') setSlip(offer);
    else state(offer, 'oddsSaved');
  };
  const buttons = (name: 'claim' | 'table', takeBack: Offer | false) => (
    <>
      <div class="row">
        <button type="submit" class="button" data-action={`save-${name}`}>
          {t('commonSave')}
        </button>
        {takeBack && (
          <button
            type="button"
            class="button quiet"
            data-action={`remove-${name}`}
            onClick={() => state(takeBack, 'oddsTakenBack')}
          >
            {t('oddsTakeBack')}
          </button>
        )}
        <p class="small" role="status">
          {done && t(done)}
          <span class="visually-hidden">{slip}</span>
        </p>
      </div>
      {failure}
    </>
  );
  return { field: { value, onValue, slip }, clearAnswer, submit, buttons };
}
