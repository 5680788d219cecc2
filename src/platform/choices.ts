import * as v from 'valibot';
import { changeSettings, SettingsSchema } from './settings.ts';
import { mergeSiteAccess, SiteAccessSchema } from './site-access.ts';

/** What a backup holds beside the log. */
export const ChoicesSchema = v.object({ settings: SettingsSchema, siteAccess: SiteAccessSchema });

/** What the player has chosen in this browser wins. */
export async function restoreChoices({
  settings: saved,
  siteAccess,
}: v.InferOutput<typeof ChoicesSchema>): Promise<void> {
  await changeSettings((here) => ({
    ...saved,
    ...here,
    pausedSites: [...new Set([...here.pausedSites, ...saved.pausedSites])],
    accountNames: { ...saved.accountNames, ...here.accountNames },
  }));
  await mergeSiteAccess(siteAccess);
}
