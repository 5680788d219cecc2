// The form outlasts a reload in the tab's session storage, which ends with the tab. An address would reach the history.
import * as v from 'valibot';
import { readLink } from '../../formats/pasted/read-pasted.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { EMPTY_FORM, type Form } from './form.ts';
import { keepInTab, keptInTab } from './tab-storage.ts';
import { withPasted } from './with-pasted.ts';

const KEY = 'fair-witness-verifier';

const { settings: _, ...TEXTS } = EMPTY_FORM;
const KeptSchema = v.object({
  address: v.string(),
  form: v.object({
    ...v.entriesFromList(Object.keys(TEXTS) as (keyof typeof TEXTS)[], v.string()),
    site: v.picklist(Object.keys(SITE_RULES)),
    settings: v.record(v.string(), v.string()),
  }),
});

/** What was typed before a reload, unless the address now brings another round. */
export function startingForm(): Form {
  const kept = keptInTab(KEY, KeptSchema);
  return kept?.address === location.hash ? kept.form : withPasted(EMPTY_FORM, readLink(location.hash)).form;
}

/** False where the browser allows no storage. */
export const keepForm = (form: Form): boolean => keepInTab(KEY, { address: location.hash, form });
