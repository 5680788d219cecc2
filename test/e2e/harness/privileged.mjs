// What a player does through the browser's own windows, which a page cannot reach.
import { CHROMIUM_ID } from '../../tools/launch-browser.mjs';

export async function allowHost({ name, browser }, pattern) {
  // Firefox is started with its prompts off.
  if (name === 'firefox') return;
  const page = await browser.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(
    (id, host) => chrome.developerPrivate.addHostPermission(id, host),
    CHROMIUM_ID,
    pattern,
  );
  await page.close();
}
