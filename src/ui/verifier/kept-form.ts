// The form outlasts a reload in the tab's session storage, which ends with the tab. An address would reach the history.
import * as v from 'valibot';
import { readLink } from '../../formats/pasted/read-pasted.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { EMPTY_FORM, type Form } from './form.ts';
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
  try {
    const { address, form } = v.parse(KeptSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    if (address === location.hash) return form;
  } catch {
    // Nothing is kept, or the browser allows no storage.
  }
  return withPasted(EMPTY_FORM, readLink(location.hash)).form;
}

/** False where the browser allows no storage. */
export function keepForm(form: Form): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ address: location.hash, form }));
    return true;
  } catch {
    return false;
  }
}
