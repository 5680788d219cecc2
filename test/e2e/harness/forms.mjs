// Uses the extension's forms from inside the page, which works in both browsers and in any tab.
import { until } from './until.mjs';

const present = (page, selector) =>
  until(() => page.evaluate((wanted) => document.querySelector(wanted) !== null, selector), selector);

/** Sets fields by name, in order. */
export async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await present(page, `[name="${name}"]`);
    const set = (field, text) => {
      field.value = text;
      field.dispatchEvent(new Event(field.tagName === 'SELECT' ? 'change' : 'input', { bubbles: true }));
    };
    await page.$eval(`[name="${name}"]`, set, value);
  }
}

/** Pastes through the browser's own clipboard, at the end of what the field holds. */
export async function pasteInto(page, selector, text) {
  await present(page, selector);
  await page.bringToFront();
  const prepare = (field, copied) => {
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    const copy = (event) => {
      event.clipboardData.setData('text/plain', copied);
      event.preventDefault();
    };
    document.addEventListener('copy', copy, { once: true });
  };
  await page.$eval(selector, prepare, text);
  await page.keyboard.down('Control');
  await page.keyboard.press('c', { commands: ['Copy'] });
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
}

export async function press(page, selector) {
  await present(page, selector);
  await page.$eval(selector, (element) => element.click());
}

/** Waits for an element and gives its text. */
export async function textOf(page, selector) {
  await present(page, selector);
  return page.$eval(selector, (element) => element.textContent);
}

/** Drops files, given as `{ name: text }`, on the page. */
export async function dropFiles(page, files) {
  await present(page, '.file-drop');
  const drop = (zone, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
    zone.dispatchEvent(
      Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer }),
    );
  };
  await page.$eval('.file-drop', drop, Object.entries(files));
}
