import './verifier.css';
import '../shared/comparison.css';
import type { ComponentType } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Page } from '../shared/page.tsx';
import { UnknownGame, VerifierAnswer } from './answer.tsx';
import { assess, openedPlace } from './assess.ts';
import { Explanation } from './explanation.tsx';
import { type Change, changed, cleared, EXAMPLE_FORM, type Form, ruleOfForm, siteOf } from './form.ts';
import { keepForm, startingForm } from './kept-form.ts';
import { OneRound } from './one-round.tsx';
import { PasteBox } from './paste-box.tsx';
import { RoundForm } from './round-form.tsx';
import { RoundRange } from './round-range.tsx';

interface Props {
  /** The offline page has no log to import into, and checks files itself. */
  FileCheck?: ComponentType<{ onOpen(form: Form): void }>;
}

export function Verifier({ FileCheck }: Props) {
  const [form, setForm] = useState(startingForm);
  const [startedOver, setStartedOver] = useState(0);
  const result = useRef<HTMLHeadingElement>(null);
  const isKept = useMemo(() => keepForm(form), [form]);
  // Searching the table and opening a nonce judge nothing anew.
  const judged = JSON.stringify({ ...form, sought: '', opened: '' });
  const assessment = useMemo(() => ruleOfForm(form) && assess(form), [judged]);
  const change: Change = (part) => setForm((current) => changed(current, part));
  const props = { form, change, slips: assessment?.slips ?? {} };
  const Rounds = assessment?.isRange ? RoundRange : OneRound;

  function startWith(next: Form) {
    setForm(next);
    setStartedOver(startedOver + 1);
  }

  function openRound(next: Form) {
    startWith(next);
    result.current?.focus();
  }

  const actions = (
    <>
      <button type="button" class="button" data-action="example" onClick={() => startWith(EXAMPLE_FORM)}>
        {t('verifierExample')}
      </button>
      <button type="button" class="button quiet" data-action="clear" onClick={() => startWith(cleared(form))}>
        {t('verifierClear')}
      </button>
    </>
  );
  return (
    <Page
      current="verifier"
      title={t('verifierTitle')}
      lead={t('verifierLead')}
      actions={actions}
      offline={FileCheck !== undefined}
    >
      {FileCheck && <FileCheck onOpen={openRound} />}
      <div class={assessment?.accuses ? 'verifier' : 'verifier in-doubt'}>
        <section class="card stack">
          <h2>{t('verifierRound')}</h2>
          <PasteBox key={startedOver} form={form} onForm={setForm} />
          <RoundForm {...props} />
          {isKept && <p class="muted small">{t('verifierKept')}</p>}
        </section>
        <section class="card stack">
          <h2 ref={result} tabIndex={-1}>
            {t('verifierResult')}
          </h2>
          {assessment ? (
            <Rounds {...props} assessment={assessment}>
              <VerifierAnswer {...props} assessment={assessment} />
            </Rounds>
          ) : (
            <UnknownGame form={form} />
          )}
        </section>
      </div>
      {assessment && (
        <Explanation
          rules={siteOf(form)}
          round={assessment.rounds[openedPlace(form, assessment)] ?? assessment.rounds[0]}
          isRange={assessment.isRange}
        />
      )}
    </Page>
  );
}
