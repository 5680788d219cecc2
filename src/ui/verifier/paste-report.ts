import type { Remark } from '../../formats/pasted/pasted.ts';
import { formatList } from '../../words/list.ts';
import { gameName } from '../../words/names.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { isOptional, ruleOfForm, settingText, siteOf, type Taken } from './form.ts';
import { settingLabel } from './setting-fields.tsx';
import { isPair } from './with-pasted.ts';

const LONGEST_SHOWN = 24;

const REMARKS: Record<Remark, MessageKey> = {
  'several-rounds': 'verifierPasteSeveral',
  'revealed-pair': 'verifierPasteRevealedPair',
  'seed-hidden': 'verifierPasteSeedHidden',
  'hash-hidden': 'verifierPasteHashHidden',
  'link-without-seeds': 'verifierPasteBareLink',
};

/** What was understood of a paste, and what it left to the player, in sentences. */
export function pasteReport({ form, found, isAdded }: Taken, remarks: Remark[]): string[] {
  const { settings = [], crash } = ruleOfForm(form) ?? {};
  const taken = settings.filter((setting) => found.settings?.[setting.name] === settingText(form, setting));
  const lower = (label: string) => label.toLocaleLowerCase().replace(/,.*/, '');
  const named = (label: string, value = '') =>
    value && `${lower(label)}\u00a0${value.length > LONGEST_SHOWN ? `${value.slice(0, 6)}…` : value}`;
  const read = [
    found.site && siteOf(form).name,
    found.game && gameName(found.game),
    named(t(crash?.kind === 'chain' ? 'crashHash' : 'commonServerSeed'), found.serverSeed),
    crash && named(t('crashNumber'), found.round),
    named(t('verifierPasteHash'), found.serverSeedHash),
    named(t('commonClientSeed'), found.clientSeed),
    named(t('commonNonce'), found.nonce),
    ...taken.map((setting) => named(settingLabel(setting.name), settingText(form, setting))),
    named(t('verifierPasteResult'), found.shown),
  ].filter((part): part is string => Boolean(part));
  const assumed = [
    !found.site && t('commonSite'),
    !found.game && !crash && Object.keys(siteOf(form).games).length > 1 && t('commonGame'),
    ...settings.map(
      (setting) =>
        found.game &&
        setting.initial !== undefined &&
        !isOptional(setting) &&
        !taken.includes(setting) &&
        settingLabel(setting.name),
    ),
  ].filter((part): part is string => Boolean(part));
  const sentences = [
    read.length > 0 && t(isAdded ? 'verifierPasteAdded' : 'verifierPasteRead', formatList(read)),
    read.length === 0 && remarks.length === 0 && t('verifierPasteNothing'),
    ...remarks.map((remark) => t(REMARKS[remark])),
    (crash ? found.serverSeed !== undefined : isPair(found)) &&
      !isAdded &&
      assumed.length > 0 &&
      t('verifierPasteAssumed', formatList(assumed.map(lower), 'and')),
  ];
  return sentences.filter((sentence) => sentence !== false);
}
