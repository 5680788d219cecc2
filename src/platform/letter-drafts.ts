import * as v from 'valibot';
import browser from 'webextension-polyfill';

const PREFIX = 'letter:';

const DraftSchema = v.object({
  text: v.string(),
  /** What the record said when the player began to edit, and the keys of its sessions. */
  basis: v.string(),
  sessions: v.array(v.string()),
});

/** A complaint letter that the player has edited. */
export type Draft = v.InferOutput<typeof DraftSchema>;

export async function readDraft(site: string): Promise<Draft | undefined> {
  const { [PREFIX + site]: stored } = await browser.storage.local.get(PREFIX + site);
  return v.is(DraftSchema, stored) ? stored : undefined;
}

export const saveDraft = (site: string, draft: Draft): Promise<void> =>
  browser.storage.local.set({ [PREFIX + site]: draft });

export const dropDraft = (site: string): Promise<void> => browser.storage.local.remove(PREFIX + site);

/** A draft quotes bets, so it must not outlive a session that it is about. Without keys, every draft goes. */
export async function dropDraftsOf(sessions?: string[]): Promise<void> {
  const deleted = new Set(sessions);
  const goes = (draft: unknown): boolean =>
    !sessions || (v.is(DraftSchema, draft) && draft.sessions.some((key) => deleted.has(key)));
  for (const [key, stored] of Object.entries(await browser.storage.local.get(null))) {
    if (key.startsWith(PREFIX) && goes(stored)) await browser.storage.local.remove(key);
  }
}
