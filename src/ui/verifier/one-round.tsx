import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { resultHint } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { TextField } from '../shared/field.tsx';
import { MarkBoards } from '../shared/mark-boards.tsx';
import type { Assessment } from './assess.ts';
import { rulesOf } from './form.ts';
import { bound } from './round-form.tsx';
import { DealtText, RoundPicture } from './round-picture.tsx';
import { type FormProps, SettingFields } from './setting-fields.tsx';

type Props = FormProps & { assessment: Assessment };

function Pictures({ form, change, assessment }: Props) {
  const [[round], [check]] = [assessment.rounds, assessment.checks];
  const { rule } = rulesOf(form);
  if (rule.result === 'mines') {
    return (
      <MarkBoards
        rule={rule}
        params={round.params}
        caption={t('compareShown')}
        marks={(form.shown.match(/\d+/g) ?? []).map(Number)}
        onMarks={(marks) => change({ shown: marks.join(' ') })}
        dealt={check?.dealt}
        notDealt={t('compareNotDealt')}
        differs={assessment.status === 'outcome-mismatch'}
      />
    );
  }
  return <RoundPicture form={form} round={round} check={check} />;
}

/** The answer, its child, comes below the board and the field, so that they stay put when its words change. */
export function OneRound({ children, ...props }: Props & { children: ComponentChildren }) {
  const { form, assessment } = props;
  const { rule } = rulesOf(form);
  const dealt = assessment.checks[0]?.dealt;
  // The fields open for a pasted payout or when they are needed, and must not close under the cursor.
  const isOpen = useRef(false);
  isOpen.current ||=
    form.payout !== '' ||
    assessment.status === 'needs-terms' ||
    rule.settings.some(({ name, decides }) => decides === 'payout' && assessment.slips[name]);
  return (
    <>
      <TextField
        {...bound(props, 'shown')}
        label={t('verifierShown')}
        hint={resultHint(form.game, rule.board(assessment.rounds[0].params)?.first)}
      />
      <Pictures {...props} />
      {dealt && <DealtText form={form} dealt={dealt} />}
      {children}
      {rule.payout && (
        <details open={isOpen.current}>
          <summary>{t('verifierCheckPayout')}</summary>
          <div class="verifier-pair">
            <SettingFields {...props} decides="payout" />
            <TextField {...bound(props, 'amount')} label={t('commonAmount')} keyboard="decimal" />
            <TextField {...bound(props, 'payout')} label={t('commonPayout')} keyboard="decimal" />
          </div>
        </details>
      )}
    </>
  );
}
