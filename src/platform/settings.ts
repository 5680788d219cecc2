import * as v from 'valibot';
import browser from 'webextension-polyfill';

export const SettingsSchema = v.object({
  pausedSites: v.optional(v.array(v.string()), []),
  /** Nicknames, by the account's salted hash. */
  accountNames: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(60))), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export async function readSettings(): Promise<Settings> {
  const { settings } = await browser.storage.local.get('settings');
  const read = v.safeParse(SettingsSchema, settings);
  return read.success ? read.output : v.parse(SettingsSchema, {});
}

export async function changeSettings(change: (settings: Settings) => Partial<Settings>): Promise<void> {
  const settings = await readSettings();
  await browser.storage.local.set({ settings: { ...settings, ...change(settings) } });
}
