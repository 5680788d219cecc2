import type { SettingName } from '../../core/play.ts';
import type { Setting } from '../../core/rules.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { type Change, type Form, isOptional, rulesOf, settingText } from './form.ts';
import type { Slips } from './read-form.ts';

const LABELS: Record<SettingName, MessageKey> = {
  target: 'verifierTarget',
  condition: 'verifierCondition',
  lower: 'verifierLower',
  upper: 'verifierUpper',
  inverted: 'verifierInverted',
  version: 'verifierVersion',
  edge: 'verifierEdge',
  mines: 'verifierMines',
  tiles: 'verifierTiles',
  picks: 'verifierPicks',
  risk: 'verifierRisk',
  rows: 'verifierRows',
  segments: 'verifierSegments',
  difficulty: 'verifierDifficulty',
  label: 'verifierLabel',
  draw: 'verifierDraw',
  end: 'verifierEnd',
};

export interface FormProps {
  form: Form;
  slips: Slips;
  change: Change;
}

function choicesOf(setting: Setting): Choice[] | undefined {
  if (setting.kind === 'flag')
    return [
      ['', t('verifierNo')],
      ['true', t('verifierYes')],
    ];
  const choices = setting.values?.map((value): Choice => [String(value), String(value)]);
  return choices && isOptional(setting) ? [['', t('verifierNotKnown')], ...choices] : choices;
}

/** The game's settings that decide its outcome, or those that only decide its payout. */
export function SettingFields({ form, slips, change, decides }: FormProps & Pick<Setting, 'decides'>) {
  const settings = rulesOf(form).rule.settings.filter((setting) => setting.decides === decides);
  return (
    <>
      {settings.map((setting) => {
        const { name, kind } = setting;
        const choices = choicesOf(setting);
        const field = {
          name,
          label: t(LABELS[name]),
          value: settingText(form, setting),
          slip: slips[name],
          onValue: (text: string) => change({ settings: { ...form.settings, [name]: text } }),
        };
        return choices ? (
          <ChoiceField key={name} {...field} choices={choices} />
        ) : (
          <TextField
            key={name}
            {...field}
            placeholder={setting.initial?.toString()}
            keyboard={kind === 'number' ? 'decimal' : undefined}
          />
        );
      })}
    </>
  );
}
