import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { ResultFieldsSchema } from '../core/result-fields.ts';
import { send } from './send.ts';
import { isTopFrame } from './tab-questions.ts';

// One key for each origin: storage.local has no transactions, and a damaged entry costs only itself.
export const SITE_KEY_PREFIX = 'site:';

const selector = v.optional(v.pipe(v.string(), v.maxLength(1000)));

/** The fields that the player pointed at. The others are found by their labels. */
export const PointedSchema = v.object({ hash: selector, clientSeed: selector, nonce: selector });

/** What a content script needs of a set-up. The whole method's schema would bring every game into the page. */
export const PageSetupSchema = v.object({
  kind: v.literal('setup'),
  /** Nothing is recorded until the player has confirmed what is read. */
  confirmed: v.optional(v.boolean(), false),
  pointed: v.optional(PointedSchema, {}),
  /** The site shows only the start of each hash, so every hash of its is kept cut. */
  cutsHashes: v.optional(v.boolean()),
  method: v.optional(v.object({ results: v.optional(ResultFieldsSchema) })),
});

/** The origin whose set-up applies to this document. A frame from another host has its page's, if it was allowed. */
export async function setupOrigin(): Promise<string | undefined> {
  // A frame without an address, such as `about:srcdoc`, has its creator's origin.
  const own = location.origin === 'null' ? window.origin : location.origin;
  const key = SITE_KEY_PREFIX + own;
  if (isTopFrame() || v.is(PageSetupSchema, (await browser.storage.local.get(key))[key])) return own;
  return (await send('setup-origin', {})) ?? undefined;
}

/** Gives an origin's set-up now and after each change, or undefined if it has none. */
export function followSetup(
  origin: string,
  listener: (setup: v.InferOutput<typeof PageSetupSchema> | undefined) => void,
  signal: AbortSignal,
): void {
  const key = SITE_KEY_PREFIX + origin;
  const read = async () => {
    const stored = v.safeParse(PageSetupSchema, (await browser.storage.local.get(key))[key]);
    listener(stored.success ? stored.output : undefined);
  };
  const onChanged = (changes: Record<string, unknown>) => {
    if (key in changes) void read();
  };
  browser.storage.onChanged.addListener(onChanged);
  signal.addEventListener('abort', () => browser.storage.onChanged.removeListener(onChanged));
  void read();
}

/** Adds to the fields that the player pointed at, and leaves the rest of an origin's set-up as it is stored. */
export async function savePointed(origin: string, more: v.InferOutput<typeof PointedSchema>): Promise<void> {
  const key = SITE_KEY_PREFIX + origin;
  const stored = (await browser.storage.local.get(key))[key];
  if (!v.is(PageSetupSchema, stored)) return;
  const pointed = v.parse(PointedSchema, { ...stored.pointed, ...more });
  await browser.storage.local.set({ [key]: { ...stored, pointed } });
}
