import { invisibleIn } from '../../core/invisible.ts';
import { needsNonce } from '../../core/needs-nonce.ts';
import { characterName } from '../../words/causes.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { ruleOfForm, siteOf, type TextField as TextFieldName, UNCHECKED_GAMES } from './form.ts';
import { gameChoices, SITE_CHOICES } from './rule-choices.ts';
import { type FormProps, SettingFields } from './setting-fields.tsx';

/** What a text field needs to show and change one part of the form. */
export function bound({ form, slips, change }: FormProps, name: TextFieldName) {
  return { name, value: form[name], slip: slips[name], onValue: (text: string) => change({ [name]: text }) };
}

/** A seed is taken exactly as typed, so what cannot be seen in it is pointed out. */
function seedHint(seed: string, usual: string): string {
  const character = invisibleIn(seed);
  if (character !== undefined) return t('verifierInvisible', characterName(character));
  return seed === seed.trim() ? usual : t('verifierOuterSpace');
}

export function SiteAndGame({ form, change }: FormProps) {
  const unchecked = [...new Set([!ruleOfForm(form) && form.game, UNCHECKED_GAMES[form.site]])].flatMap(
    (game): Choice[] => (game ? [[game, t('verifierUnknownChoice', gameName(game))]] : []),
  );
  return (
    <div class="verifier-pair">
      <ChoiceField
        name="site"
        label={t('verifierSite')}
        value={form.site}
        choices={SITE_CHOICES}
        onValue={(site) => change({ site })}
      />
      <ChoiceField
        name="game"
        label={t('commonGame')}
        value={form.game}
        choices={[...gameChoices(form.site), ...unchecked]}
        onValue={(game) => change({ game })}
      />
    </div>
  );
}

export function SeedFields(props: FormProps) {
  const { form } = props;
  const rules = siteOf(form);
  const [firstNonce, otherFirstNonce] = rules.firstNonces;
  return (
    <>
      <TextField
        {...bound(props, 'serverSeed')}
        label={t('commonServerSeed')}
        hint={seedHint(form.serverSeed, t('verifierServerSeedHint'))}
      />
      <TextField
        {...bound(props, 'serverSeedHash')}
        label={t('commonServerSeedHash')}
        hint={t('verifierHashHint')}
      />
      <TextField
        {...bound(props, 'clientSeed')}
        label={t('commonClientSeed')}
        hint={seedHint(form.clientSeed, t('verifierClientSeedHint'))}
      />
      <div class="verifier-pair">
        {needsNonce(rules, form.game) && (
          <>
            <TextField
              {...bound(props, 'nonce')}
              label={t('commonNonce')}
              keyboard="numeric"
              hint={
                ruleOfForm(form)?.noncesTaken
                  ? t('methodCountsNumbers')
                  : otherFirstNonce === undefined
                    ? t('verifierNonceFrom', firstNonce)
                    : t('verifierNonceHint')
              }
            />
            <TextField
              {...bound(props, 'lastNonce')}
              label={t('verifierLastNonce')}
              keyboard="numeric"
              hint={t('verifierLastNonceHint')}
            />
          </>
        )}
        <SettingFields {...props} decides="outcome" />
      </div>
    </>
  );
}
