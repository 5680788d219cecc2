// The player's steps in the popup and the log at a site that is not listed.
import { showActiveTab } from './privileged.mjs';
import { until } from './until.mjs';

export { play } from './play.mjs';

/** The popup is a tab in the background here, where only a script can wait and look. */
export const waitFor = (page, selector) =>
  until(() => page.evaluate((at) => document.querySelector(at)?.textContent, selector), selector);

export async function press(page, action) {
  const selector = `${action.includes('[') ? action : `[data-action="${action}"]`}:enabled`;
  await waitFor(page, selector);
  await page.evaluate((at) => document.querySelector(at).click(), selector);
}

/** Opens the popup at a site that the extension has no access to, with the browser's prompt answered beforehand. */
export async function openOffer(witness, tab) {
  await witness.allowHost(`${new URL(tab.url()).origin}/*`);
  await showActiveTab(witness, tab);
  return witness.openPopup(tab);
}

/** Firefox asks for a permission only on a real click. */
export async function pressToAsk(witness, popup, action) {
  if (witness.name === 'chromium') return press(popup, action);
  await waitFor(popup, `[data-action="${action}"]`);
  await popup.click(`[data-action="${action}"]`);
}

/** Turns the site on and reloads it, and gives the popup with what it proposes. */
export async function turnOn(witness, tab) {
  const popup = await openOffer(witness, tab);
  await pressToAsk(witness, popup, 'set-up');
  await press(popup, 'reload');
  await waitFor(popup, '[data-action="confirm-fields"]');
  await tab.waitForSelector('body:not([data-done="0"])');
  return popup;
}

export const proposed = (popup) =>
  popup.evaluate(() =>
    Object.fromEntries(
      [...document.querySelectorAll('[data-field] code')].map((code) => [
        code.parentElement.dataset.field,
        code.textContent,
      ]),
    ),
  );

export async function confirm(popup) {
  await press(popup, 'confirm-fields');
  await until(
    () => popup.evaluate(() => document.body.textContent.includes('hash is saved')),
    'the hash to be saved',
  );
  await popup.close();
}
