import { describe, expect } from 'vitest';
import { BROWSERS } from '../harness/index.mjs';
import { safeTiles, testAtTable } from '../harness/table-test.ts';
import { expectText, onPage, press, textOf, waitFor } from './screen.ts';
import { diceSession, stock } from './stock.mjs';

const choose = (page, name: string, words: string) =>
  page.$eval(
    `.rounds [name="${name}"]`,
    (select, wanted) => {
      select.selectedIndex = [...select.options].findIndex(({ text }) => text === wanted);
      select.dispatchEvent(new Event('change', { bubbles: true }));
    },
    words,
  );

/** The filters' words, and each row with its place in the window. */
const viewOf = (page) =>
  page.evaluate(() => ({
    filters: [...document.querySelectorAll('.rounds select')].map((select) => select.selectedOptions[0].text),
    rows: [...document.querySelectorAll('[data-round]')].map((row) => [
      Number(row.dataset.round),
      Math.round(row.getBoundingClientRect().top),
    ]),
  }));

describe.each(BROWSERS)('a session’s rounds in %s', (browser) => {
  const test = testAtTable(browser);

  test('a moved mine is priced on the session, in its row and on its page', async ({ table }) => {
    const hash = await table.begin();
    await table.player.call('mines/bet', { amount: 10, minesCount: 3 });
    const safe = safeTiles(table);
    await table.player.call('mines/next', { fields: safe.slice(0, 4) });
    await table.switchOn('move-mine');
    await table.player.call('mines/next', { fields: [safe[4]] });
    await table.reveal();
    await table.witness.waitForSession(hash, { verdict: 'mismatch' });
    await onPage(table.witness, `log.html#/session/${hash}`, async (page) => {
      // 10 × 0.99 × 25/22 × 24/21 × 23/20 × 22/19 × 21/18
      await expectText(page, /This cost you 19\.97\sUSDT/, '.notice');
      await waitFor(page, '.notice [href$="#/letter/stake"]');
      await expectText(page, /Staked\s+10\.00\sUSDT\s+Paid\s+0\.00\sUSDT\s+Net\s+-10\.00\sUSDT/);
      await expectText(page, /lost on pick 5[\s\S]+cost 19\.97\sUSDT/, '[data-round="0"]');
      await expectText(page, "No: luck doesn't explain a mismatch.");
      await press(page, '[data-round="0"]');
      await expectText(page, /Your fifth pick was safe\. Cashing out there would have paid 19\.97/);
      expect(await textOf(page)).toMatch(/Payout check\s+It is too little/);
      expect(await textOf(page)).not.toContain(hash);
    });
  });

  test('Back from a round returns to the same filter, order and place', async ({ table: { witness } }) => {
    // Each third round is lost, and the stakes rise.
    const change = (index) => ({
      amount: String(index + 1),
      ...(index % 3
        ? { outcome: { roll: 99 }, payout: String(2 * index + 2) }
        : { outcome: { roll: 1 }, payout: '0' }),
    });
    const session = diceSession('filtered', { rounds: 600, change, revealed: false });
    await stock(witness, [session]);
    await onPage(witness, `log.html#/session/${session.hash}`, async (page) => {
      await waitFor(page, '[data-round]');
      await choose(page, 'ending', 'Lost');
      await choose(page, 'order', 'Top stakes');
      await expectText(page, '200 of 600');
      await expect.poll(async () => (await viewOf(page)).rows[0]?.[0]).toBe(597);
      await page.$eval('.round-box', (box) => {
        box.scrollIntoView({ block: 'center' });
        box.scrollTo(0, 100 * 40 + 7);
      });
      await waitFor(page, '[data-round="291"]');
      const before = await viewOf(page);
      for (const goBack of [() => page.evaluate(() => history.back()), () => press(page, '.back')]) {
        await press(page, '[data-round="291"]');
        await expectText(page, /Round 292[\s\S]+Not checked yet/);
        await goBack();
        await expect.poll(() => viewOf(page)).toEqual(before);
        await waitFor(page, '[data-round="291"]:focus');
      }
      await press(page, '[data-action="all-rounds"]');
      await expect.poll(async () => (await viewOf(page)).rows[0]?.[0]).toBe(0);
    });
  });
});
