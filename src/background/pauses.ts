import * as v from 'valibot';
import browser from 'webextension-polyfill';

const KEY = 'pausedSince';
const PausedSinceSchema = v.fallback(v.array(v.tuple([v.string(), v.number()])), []);

/** By site: since when it has been paused. Every delivery asks, so it is read from storage once. */
let known: Map<string, number> | undefined;

/** Notes when each pause begins, and hands those that have ended to `onEnd`. Calls must not overlap. */
export async function followPauses(
  pausedSites: readonly string[],
  onEnd: (site: string, since: number) => Promise<void>,
): Promise<void> {
  const before = known ?? new Map(v.parse(PausedSinceSchema, (await browser.storage.local.get(KEY))[KEY]));
  const now = new Map(pausedSites.map((site) => [site, before.get(site) ?? Date.now()]));
  const ended = [...before].filter(([site]) => !now.has(site));
  for (const [site, since] of ended) await onEnd(site, since);
  if (ended.length > 0 || now.size !== before.size) await browser.storage.local.set({ [KEY]: [...now] });
  known = now;
}
