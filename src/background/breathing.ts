import browser from 'webextension-polyfill';

const BREATH_EVERY = 100;
let breathed = performance.now();

/**
 * Await it during long work. Any call to the browser lets bets through, and keeps the background from being stopped
 * as idle, which Firefox does after 30 seconds without one.
 */
export async function breathe(onBreath?: () => void): Promise<void> {
  if (performance.now() - breathed < BREATH_EVERY) return;
  onBreath?.();
  await browser.runtime.getPlatformInfo();
  breathed = performance.now();
}
