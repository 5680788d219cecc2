import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS, launch } from '../harness/index.mjs';
import { isBackgroundAwake, stopBackground } from '../harness/privileged.mjs';

describe.each(BROWSERS)('%s', (name) => {
  let witness;
  beforeAll(async () => {
    witness = await launch(name, { sites: { 'stake.com': '<p>Casino', 'news.test': '<p>News' } });
  });
  afterAll(() => witness?.close());

  const toolbar = async () =>
    (await witness.log()).evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true });
      return chrome.action.getTitle({ tabId: tab.id });
    });

  async function putToSleep() {
    await witness.send('settle');
    await stopBackground(witness);
    await expect.poll(() => isBackgroundAwake(witness)).toBe(false);
  }

  test("only a casino's page wakes the background, and each one gets its icon", async () => {
    await putToSleep();
    const page = await witness.open('https://news.test/');
    for (const path of ['a', 'b', 'c']) await page.goto(`https://news.test/${path}`);
    expect(await isBackgroundAwake(witness)).toBe(false);
    const idle = await toolbar();

    await page.goto('https://stake.com/');
    await expect.poll(toolbar).not.toBe(idle);
    const atCasino = await toolbar();
    expect(atCasino).toMatch(/Fairness/);

    await putToSleep();
    await page.evaluate(() => history.pushState(null, '', '/casino/games/dice'));
    expect(await toolbar()).toBe(atCasino);
    await page.goto('https://news.test/');
    await expect.poll(toolbar).toBe(idle);
    expect(await isBackgroundAwake(witness)).toBe(false);
    await page.evaluate(() => history.back());
    await expect.poll(toolbar).toBe(atCasino);
  });
});
