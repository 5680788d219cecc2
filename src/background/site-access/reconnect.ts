import browser from 'webextension-polyfill';
import { recorderAt } from './scripts.ts';

/**
 * Runs in a frame, so it can use nothing from outside itself. Gives the frame's origin if a tap is there and no
 * recorder listens to it.
 */
function originIfCutOff(now: number): string | undefined {
  // The tap of every release cancels this event.
  const isTapped = !document.dispatchEvent(new CustomEvent('fair-witness:probe', { cancelable: true }));
  if (!isTapped || globalThis.isRecorderAlive?.()) return undefined;
  globalThis.updatedAt = now;
  return location.origin;
}

async function reconnect(tabId: number, now: number): Promise<void> {
  const frames = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: originIfCutOff,
    args: [now],
    injectImmediately: true,
  });
  await Promise.allSettled(
    frames.map(async ({ frameId, result }) => {
      const file = typeof result === 'string' && (await recorderAt(result));
      if (!file) return;
      const target = { tabId, frameIds: [frameId] };
      await browser.scripting.executeScript({ target, files: [`/${file}`], injectImmediately: true });
    }),
  );
}

/**
 * An update cuts off the recorders of open tabs and leaves their taps running, so each such frame is given a new
 * recorder. A tab with no tap needs a reload: its page may already hold the `fetch` that a late tap would wrap.
 */
export async function reconnectOpenTabs(onDone: () => void): Promise<void> {
  const now = Date.now();
  // The browser refuses most tabs, and keeps a frozen one waiting until it thaws.
  for (const { id } of await browser.tabs.query({})) {
    if (id !== undefined) reconnect(id, now).then(onDone, () => {});
  }
}
