import type { SettingName } from '../../core/play.ts';
import type { Setting } from '../../core/rules.ts';
import { pascalCase } from '../../words/keys.ts';
import { settingHint } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { type Change, type Form, isOptional, ruleOfForm, settingText } from './form.ts';
import type { Slips } from './read-form.ts';

export const settingLabel = (name: SettingName): string => t(`verifierSetting${pascalCase(name)}`);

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
  if (setting.kind === 'list') return undefined;
  const choices = setting.values?.map((value): Choice => [String(value), String(value)]);
  return choices && isOptional(setting) ? [['', t('verifierNotKnown')], ...choices] : choices;
}

/** The game's settings that decide its outcome, or those that only decide its payout. */
export function SettingFields({ form, slips, change, decides }: FormProps & Pick<Setting, 'decides'>) {
  const settings = ruleOfForm(form)?.settings.filter((setting) => setting.decides === decides) ?? [];
  return (
    <>
      {settings.map((setting) => {
        const { name, kind } = setting;
        const choices = choicesOf(setting);
        const field = {
          name,
          label: settingLabel(name),
          value: settingText(form, setting),
          hint: settingHint(form.game, name),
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
