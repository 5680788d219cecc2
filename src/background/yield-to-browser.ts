import browser from 'webextension-polyfill';

const YIELD_EVERY = 100;
let yieldedAt = performance.now();

/**
 * Await it during long work. Any call to the browser lets bets through, and keeps the background from being stopped
 * as idle, which Firefox does after 30 seconds without one.
 */
export async function yieldToBrowser(onYield?: () => void): Promise<void> {
  if (performance.now() - yieldedAt < YIELD_EVERY) return;
  onYield?.();
  await browser.runtime.getPlatformInfo();
  yieldedAt = performance.now();
}
