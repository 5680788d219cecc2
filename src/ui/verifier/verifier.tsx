import './verifier.css';
import '../shared/comparison.css';
import type { ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { t } from '../../words/t.ts';
import { Page } from '../shared/page.tsx';
import { UnknownGame, VerifierAnswer } from './answer.tsx';
import { assess, openedPlace } from './assess.ts';
import { CrashFields } from './crash/crash-fields.tsx';
import { CrashResult } from './crash/crash-result.tsx';
import { readCrash } from './crash/read-crash.ts';
import { Explanation } from './explanation.tsx';
import {
  type Change,
  CRASH_EXAMPLE_FORM,
  changed,
  cleared,
  EXAMPLE_FORM,
  type Form,
  ruleOfForm,
  siteOf,
  UNCHECKED_GAMES,
} from './form.ts';
import { keepForm, startingForm } from './kept-form.ts';
import { OddsCalculator } from './odds.tsx';
import { OneRound } from './one-round.tsx';
import { PasteBox } from './paste-box.tsx';
import { SeedFields, SiteAndGame } from './round-form.tsx';
import { RoundRange } from './round-range.tsx';

interface Props {
  /** The offline page has no log to import into, and checks files itself. */
  FileCheck?: ComponentType<{ onOpen(form: Form): void }>;
}

export function Verifier({ FileCheck }: Props) {
  const [form, setForm] = useState(startingForm);
  const [startedOver, setStartedOver] = useState(0);
  const [opened, setOpened] = useState(0);
  const result = useRef<HTMLHeadingElement>(null);
  const isKept = useMemo(() => keepForm(form), [form]);
  // Searching the table and opening a nonce judge nothing anew.
  const judged = JSON.stringify({ ...form, sought: '', opened: '' });
  const crash = useMemo(() => {
    const rule = crashRuleOf(siteOf(form), form.game);
    return rule && { rule, reading: readCrash(form, rule) };
  }, [judged]);
  const assessment = useMemo(() => (crash ? undefined : ruleOfForm(form) && assess(form)), [judged]);
  useLayoutEffect(() => {
    if (opened > 0) result.current?.focus();
  }, [opened]);
  const change: Change = (part) => setForm((current) => changed(current, part));
  const props = { form, change, slips: (crash?.reading ?? assessment)?.slips ?? {} };
  const Rounds = assessment?.isRange ? RoundRange : OneRound;

  function startWith(next: Form) {
    setForm(next);
    setStartedOver(startedOver + 1);
  }

  function openRound(next: Form) {
    startWith(next);
    setOpened(opened + 1);
  }

  const isShared = crash !== undefined || UNCHECKED_GAMES[form.site] === form.game;
  const heading = (
    <h2 ref={result} tabIndex={-1}>
      {t('verifierResult')}
    </h2>
  );
  const actions = (
    <>
      <button
        type="button"
        class="button"
        data-action="example"
        onClick={() => startWith(isShared ? CRASH_EXAMPLE_FORM : EXAMPLE_FORM)}
      >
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
      lead={t(crash?.rule.crash.kind === 'chain' ? 'crashLead' : 'verifierLead')}
      actions={actions}
      offline={FileCheck !== undefined}
    >
      {FileCheck && <FileCheck onOpen={openRound} />}
      <div class="verifier">
        <section class="card stack">
          <h2>{t(isShared ? 'crashRound' : 'verifierRound')}</h2>
          <PasteBox key={startedOver} form={form} onForm={setForm} />
          <SiteAndGame {...props} />
          {crash && <CrashFields {...props} rule={crash.rule} />}
          {!isShared && <SeedFields {...props} />}
          {isKept && <p class="muted small">{t('verifierKept')}</p>}
        </section>
        {crash ? (
          <CrashResult {...props} {...crash} heading={heading} onOpen={openRound} />
        ) : (
          <section class={assessment?.accuses ? 'card stack' : 'card stack in-doubt'}>
            {heading}
            {assessment ? (
              <Rounds {...props} assessment={assessment}>
                <VerifierAnswer {...props} assessment={assessment} />
              </Rounds>
            ) : (
              <UnknownGame form={form} />
            )}
          </section>
        )}
      </div>
      {assessment && (
        <Explanation
          rules={siteOf(form)}
          round={assessment.rounds[openedPlace(form, assessment)] ?? assessment.rounds[0]}
          isRange={assessment.isRange}
        />
      )}
      <OddsCalculator />
    </Page>
  );
}
