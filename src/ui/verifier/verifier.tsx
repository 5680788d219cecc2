import './verifier.css';
import '../shared/comparison.css';
import type { ComponentType } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { fromLink } from '../../formats/pasted/link.ts';
import { t } from '../../words/t.ts';
import { Page } from '../shared/page.tsx';
import { VerifierAnswer } from './answer.tsx';
import { assess } from './assess.ts';
import { Explanation } from './explanation.tsx';
import { type Change, changed, EMPTY_FORM, EXAMPLE_FORM, type Form, rulesOf } from './form.ts';
import { OneRound } from './one-round.tsx';
import { PasteBox } from './paste-box.tsx';
import { RoundForm } from './round-form.tsx';
import { RoundRange } from './round-range.tsx';

interface Props {
  /** The offline page has no log to import into, and checks files itself. */
  FileCheck?: ComponentType<{ onOpen(form: Form): void }>;
}

export function Verifier({ FileCheck }: Props) {
  const [form, setForm] = useState(() => changed(EMPTY_FORM, fromLink(location.hash)));
  const [startedOver, setStartedOver] = useState(0);
  const result = useRef<HTMLHeadingElement>(null);
  const assessment = useMemo(() => assess(form), [form]);
  const change: Change = (part) => setForm((current) => changed(current, part));
  const props = { form, change, assessment, slips: assessment.slips };
  const Rounds = assessment.isRange ? RoundRange : OneRound;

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
      <button
        type="button"
        class="button quiet"
        onClick={() => startWith({ ...EMPTY_FORM, site: form.site, game: form.game })}
      >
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
      <div class="verifier">
        <section class="card stack">
          <h2>{t('verifierRound')}</h2>
          <PasteBox key={startedOver} form={form} change={change} />
          <RoundForm {...props} />
        </section>
        <section class="card stack">
          <h2 ref={result} tabIndex={-1}>
            {t('verifierResult')}
          </h2>
          <Rounds {...props}>
            <VerifierAnswer {...props} />
          </Rounds>
        </section>
      </div>
      <Explanation rules={rulesOf(form).rules} round={assessment.rounds[0]} isRange={assessment.isRange} />
    </Page>
  );
}
