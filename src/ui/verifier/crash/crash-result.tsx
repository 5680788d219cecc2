import './crash.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import type { EarlierRound } from '../../../core/chains/earlier-rounds.ts';
import { resultHint } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { CheckRow } from '../../shared/check-row.tsx';
import { TextField } from '../../shared/field.tsx';
import { WalkProgress } from '../../shared/walk-progress.tsx';
import { type Form, NO_RESULT, siteOf } from '../form.ts';
import { bound } from '../round-form.tsx';
import { RoundPicture } from '../round-picture.tsx';
import type { FormProps } from '../setting-fields.tsx';
import { assessCrash } from './assess-crash.ts';
import { CrashAnswer } from './crash-answer.tsx';
import { CrashExplanation } from './crash-explanation.tsx';
import { boundSetting } from './crash-fields.tsx';
import { crashLines } from './crash-lines.ts';
import { EarlierRounds } from './earlier-rounds.tsx';
import type { CrashReading } from './read-crash.ts';
import { useAnswers } from './use-answers.ts';

interface Props extends FormProps {
  rule: CrashRule;
  reading: CrashReading;
  heading: ComponentChildren;
  onOpen(form: Form): void;
}

function PayoutFields(props: FormProps) {
  const { payout, settings } = props.form;
  // They open for a pasted payout, and must not close under the cursor.
  const isOpen = useRef(false);
  isOpen.current ||= Boolean(payout || settings.cashOut);
  return (
    <details open={isOpen.current}>
      <summary>{t('verifierCheckPayout')}</summary>
      <div class="verifier-pair">
        <TextField {...bound(props, 'amount')} label={t('commonAmount')} keyboard="decimal" />
        <TextField {...bound(props, 'payout')} label={t('commonPayout')} keyboard="decimal" />
        <TextField {...boundSetting(props, 'cashOut')} keyboard="decimal" hint={t('crashByHandHint')} />
      </div>
    </details>
  );
}

/** The answer beside the form, and below both the earlier rounds and the working. */
export function CrashResult({ reading, heading, onOpen, ...props }: Props) {
  const { form, rule } = props;
  const rules = siteOf(form);
  const { answers, walk } = useAnswers(rule, reading);
  const assessment = useMemo(() => assessCrash(rules, rule, form, reading, answers), [answers]);
  const { round, check, status, accuses } = assessment;
  const isWhole = status !== 'needs-input' && status !== 'needs-mending' && status !== 'waiting';

  function openEarlier({ hash, round: number }: EarlierRound) {
    const { salt = '' } = form.settings;
    onOpen({ ...form, ...NO_RESULT, serverSeed: hash, round: String(number ?? ''), settings: { salt } });
  }

  return (
    <>
      <section class={accuses ? 'card stack' : 'card stack in-doubt'}>
        {heading}
        <div class="verifier-pair">
          <TextField
            {...bound(props, 'shown')}
            label={t('verifierShown')}
            keyboard="decimal"
            hint={resultHint(form.game)}
          />
          <TextField
            {...boundSetting(props, 'target')}
            label={t('crashCashOut')}
            keyboard="decimal"
            hint={t('crashOptional')}
          />
        </div>
        {isWhole && check.dealt && <RoundPicture form={form} round={round} check={check} />}
        <CrashAnswer {...props} assessment={assessment} />
        {isWhole && (
          <dl class="checks">
            {crashLines(rule, assessment, rules.name).map((line) => (
              <CheckRow key={line.subject} {...line} />
            ))}
          </dl>
        )}
        {walk && <WalkProgress {...walk} />}
        {rule.payout && <PayoutFields {...props} />}
      </section>
      <div class="stack crash-below">
        <EarlierRounds rule={rule} assessment={assessment} onOpen={openEarlier} />
        <CrashExplanation rules={rules} rule={rule} assessment={assessment} isWhole={isWhole} />
      </div>
    </>
  );
}
