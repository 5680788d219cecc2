import { useRef } from 'preact/hooks';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import type { SettingName } from '../../../core/play.ts';
import { t } from '../../../words/t.ts';
import { TextField } from '../../shared/field.tsx';
import { bound } from '../round-form.tsx';
import { type FormProps, settingLabel } from '../setting-fields.tsx';
import { isNumbered } from './read-crash.ts';

type Props = FormProps & { rule: CrashRule };

export function boundSetting({ form, slips, change }: FormProps, name: SettingName) {
  const onValue = (text: string) => change({ settings: { ...form.settings, [name]: text } });
  return { name, label: settingLabel(name), value: form.settings[name] ?? '', slip: slips[name], onValue };
}

function ChainFields(props: Props) {
  const { form, rule } = props;
  // It must not close under the cursor.
  const isOpen = useRef(false);
  isOpen.current ||= form.otherHash !== '' || form.otherRound !== '';
  const number = { keyboard: 'numeric', hint: t('crashOptional') } as const;
  const salt = boundSetting(props, 'salt');
  return (
    <>
      <TextField {...bound(props, 'serverSeed')} label={t('crashHash')} hint={t('crashHashHint')} />
      {isNumbered(rule) && <TextField {...bound(props, 'round')} {...number} label={t('crashNumber')} />}
      <TextField {...salt} hint={t('crashSaltHint')} />
      {rule.crash.salts.map(
        ({ host, salt: own = '' }) =>
          host && (
            <label key={host} class="check">
              <input
                type="checkbox"
                name="host"
                checked={salt.value === own}
                onChange={({ currentTarget }) => salt.onValue(currentTarget.checked ? own : '')}
              />
              {t('crashPlayedAt', host)}
            </label>
          ),
      )}
      <details open={isOpen.current}>
        <summary>{t('crashTryLink')}</summary>
        <div class="stack">
          <TextField
            {...bound(props, 'otherHash')}
            label={t('crashOtherHash')}
            hint={t('crashOtherHashHint')}
          />
          {isNumbered(rule) && (
            <TextField {...bound(props, 'otherRound')} {...number} label={t('crashOtherNumber')} />
          )}
        </div>
      </details>
    </>
  );
}

/** Only what this site's rounds are dealt from. */
export function CrashFields(props: Props) {
  const { kind } = props.rule.crash;
  if (kind === 'chain') return <ChainFields {...props} />;
  return (
    <>
      <TextField {...bound(props, 'serverSeed')} label={t('commonServerSeed')} hint={t('crashSeedHint')} />
      <TextField
        {...bound(props, 'serverSeedHash')}
        label={t('commonServerSeedHash')}
        hint={t('verifierHashHint')}
      />
      {kind === 'players' ? (
        <TextField
          {...boundSetting(props, 'salt')}
          label={t('crashPlayers')}
          hint={t('crashPlayersHint')}
          lines={3}
        />
      ) : (
        <>
          <TextField {...boundSetting(props, 'beacon')} hint={t('crashBeaconHint')} />
          <TextField {...boundSetting(props, 'drandRound')} keyboard="numeric" hint={t('crashOptional')} />
        </>
      )}
    </>
  );
}
