import browser, { type Scripting } from 'webextension-polyfill';
import { originOf } from '../../platform/site-access.ts';
import { readRecordedFrames } from './frames.ts';
import { recorderAt } from './scripts.ts';

/** The old recorders were cut off at most this long before the new background started. */
const LONGEST_UPDATE = 5000;

/**
 * Runs in a frame, so it can use nothing from outside itself. Gives the frame's origin if a tap is there and no
 * recorder listens to it.
 */
function originIfCutOff(since: number): string | undefined {
  // The tap of every release cancels this event.
  const isTapped = !document.dispatchEvent(new CustomEvent('fair-witness:probe', { cancelable: true }));
  if (!isTapped || globalThis.isRecorderAlive?.()) return undefined;
  globalThis.updatedAt = since;
  return location.origin === 'null' ? window.origin : location.origin;
}

async function reconnect(where: Scripting.InjectionTarget, since: number): Promise<void> {
  const frames = await browser.scripting.executeScript({
    target: where,
    func: originIfCutOff,
    args: [since],
    injectImmediately: true,
  });
  await Promise.allSettled(
    frames.map(async ({ frameId, result }) => {
      const origin = typeof result === 'string' && originOf(result);
      const file = origin && (await recorderAt(origin));
      if (!file) return;
      const target = { tabId: where.tabId, frameIds: [frameId] };
      await browser.scripting.executeScript({ target, files: [`/${file}`], injectImmediately: true });
    }),
  );
}

/**
 * An update cuts off the recorders of open tabs and leaves their taps running, so each such frame is given a new
 * recorder. A tab with no tap needs a reload: its page may already hold the `fetch` that a late tap would wrap.
 */
export async function reconnectOpenTabs(onDone: () => void): Promise<void> {
  const since = Date.now() - LONGEST_UPDATE;
  const tabs = await browser.tabs.query({});
  const frames = await readRecordedFrames();
  for (const { id: tabId } of tabs) {
    if (tabId === undefined) continue;
    const known = frames.filter((frame) => frame.tabId === tabId);
    // The browser refuses most tabs, and keeps a frozen one waiting until it thaws.
    void reconnect({ tabId, allFrames: true }, since)
      .catch(() =>
        Promise.allSettled(known.map(({ frameId }) => reconnect({ tabId, frameIds: [frameId] }, since))),
      )
      .then(onDone);
  }
}
