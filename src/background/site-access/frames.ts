import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';

const KEY = 'recordedFrames';
const MAX_FRAMES = 50;
const FramesSchema = v.fallback(v.array(v.object({ tabId: v.number(), frameId: v.number() })), []);

const noted = new Set<string>();

/** The frames within a page that recorded last. */
export async function readRecordedFrames(): Promise<v.InferOutput<typeof FramesSchema>> {
  return v.parse(FramesSchema, (await browser.storage.local.get(KEY))[KEY]);
}

/** Chromium lists no frames of a page that we have no access to, so after an update only their ids reach them. */
export async function noteRecordedFrame({ tab, frameId }: Runtime.MessageSender): Promise<void> {
  const tabId = tab?.id;
  if (!frameId || tabId === undefined || noted.has(`${tabId} ${frameId}`)) return;
  noted.add(`${tabId} ${frameId}`);
  const others = (await readRecordedFrames()).filter((old) => old.tabId !== tabId || old.frameId !== frameId);
  await browser.storage.local.set({ [KEY]: [...others, { tabId, frameId }].slice(-MAX_FRAMES) });
}
