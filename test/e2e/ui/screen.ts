import { expect } from 'vitest';
import { until } from '../harness/index.mjs';

export const textOf = (page, selector = 'body'): Promise<string> =>
  // biome-ignore lint/performance/useDomNodeTextContent: only the words that a player can see count
  page.evaluate((within) => document.querySelector(within)?.innerText ?? '', selector);

export const expectText = (page, text: string | RegExp, selector?: string) =>
  expect.poll(() => textOf(page, selector)).toMatch(text);

export const countOf = (page, selector: string): Promise<number> =>
  page.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);

export const waitFor = (page, selector: string) => until(() => countOf(page, selector), selector);

/** These two work in a tab that is not in front, as the popup's must be. */
export async function press(page, selector: string) {
  await waitFor(page, selector);
  await page.$eval(selector, (element) => element.click());
}

export async function fill(page, selector: string, text: string) {
  await waitFor(page, selector);
  const enter = (field, value) => {
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  await page.$eval(selector, enter, text);
}

/** Opens a page for `work`, and closes it afterwards. */
export async function onPage(witness, path: string, work: (page) => Promise<unknown>) {
  const page = await witness.openPage(path);
  try {
    await work(page);
  } finally {
    await page.close();
  }
}
