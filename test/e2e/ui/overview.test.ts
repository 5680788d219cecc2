import { readFileSync } from 'node:fs';
import Big from 'big.js';
import { describe, expect } from 'vitest';
import { BROWSERS } from '../harness/index.mjs';
import { testAtTable } from '../harness/table-test.ts';
import { countOf, expectText, fill, onPage, press, waitFor } from './screen.ts';
import { diceSession, stock } from './stock.mjs';

const DAY = 86_400_000;

const dataOf = (page, selector: string) =>
  page.$$eval(selector, (elements) => elements.map(({ dataset }) => ({ ...dataset })));

const listed = async (page) => (await dataOf(page, '[data-session]')).map(({ session }) => session);

function booksOf(bets) {
  const sum = (field: string) => bets.reduce((all, bet) => all.plus(bet[field]), Big(0));
  const [staked, paid] = [sum('amount'), sum('payout')];
  return { staked: staked.toFixed(), paid: paid.toFixed(), net: paid.minus(staked).toFixed() };
}

describe.each(BROWSERS)('the overview in %s', (browser) => {
  const test = testAtTable(browser);

  test("shows the casino's own totals, a problem with its cost, and a bet to open", async ({ table }) => {
    const { witness, account } = table;
    await table.begin();
    await table.switchOn('pay-short');
    while (account.switches.has('pay-short')) await table.player.bet('dice', { amount: 100 });
    await table.player.betMany('dice', 7, { amount: 0.1 });
    await table.reveal();
    await table.player.closeDialog();
    const { hash } = account;
    await table.player.betMany('limbo', 5, { amount: 0.00012345, currency: 'btc' });
    await table.player.bet('mines', { amount: 0.7 });
    await table.changeSeed('third');
    await witness.waitForSession(hash, { rounds: 6 });
    const bets = [...account.bets.values()];
    const where = (field: string, value: string) => booksOf(bets.filter((bet) => bet[field] === value));

    await onPage(witness, 'log.html#/?period=week&site=stake', async (page) => {
      await expectText(
        page,
        /^1 problem, worth 6\.00\sUSDT\. 6 rounds aren't checked yet\.$/,
        '[data-headline]',
      );
      const currencies = ['usdt', 'btc'].map((currency) => ({ currency, ...where('currency', currency) }));
      expect(await dataOf(page, '[data-total="period"]')).toMatchObject(currencies);
      expect(await dataOf(page, '[data-total="game"]')).toMatchObject(
        ['dice', 'limbo', 'mines'].map((name) => ({ name, ...where('game', name) })),
      );
      await press(page, '[name="by"][value="site"]');
      await expect
        .poll(() => dataOf(page, '[data-total="site"][data-name="stake"]'))
        .toMatchObject(currencies);

      await waitFor(page, '[data-need="problem"] [href="log.html#/letter/stake"]');
      await waitFor(page, '[data-need="fetch-seed"] [data-bet]');
      const [{ bet }] = await dataOf(page, '[data-bet]');
      expect(bets.find(({ iid }) => iid === bet).pair.hash).toBe(hash);

      await fill(page, '[name="game"]', 'limbo');
      await expect.poll(() => listed(page)).toEqual([hash]);
      const file = await witness.download(() => press(page, '[data-action="export-selection"]'));
      expect(readFileSync(file, 'utf8').match(/,stake,\w+/g)).toEqual(Array(5).fill(',stake,limbo'));
    });
  });

  test("agrees with the letter's date, and with a session's sums", async ({ table: { witness } }) => {
    const sentAt = new Date(2025, 2, 14, 12).getTime();
    const complaint = { state: 'sent', at: Date.now(), sentAt, cases: { 'outcome-mismatch': 1 } };
    // A free bet that won, beside two rounds without their amounts.
    const amounts = [{ amount: '0', payout: '2' }];
    const change = (index: number) => ({ currency: 'usdt', ...amounts[index] });
    const session = diceSession('sent', { altered: [1], change });
    await stock(witness, [{ ...session, complaint }]);
    for (const [path, selector, words] of [
      ['', '[data-need="problem"]', 'Sent on Mar 14, 2025.'],
      ['letter/stake', '[data-case]', 'Sent on Mar 14, 2025.'],
      ['', '.session-money', /\+2\.00\sUSDT/],
      [`session/${session.hash}`, '.session-sums', /\+2\.00\sUSDT/],
    ] as const) {
      await onPage(witness, `log.html#/${path}`, (page) => expectText(page, words, selector));
    }
  });

  test('keeps old sessions in the list, its period, and its place', async ({ table: { witness } }) => {
    const at = (index: number) => Date.now() - (40 + index) * DAY;
    const sessions = Array.from({ length: 30 }, (_, index) => diceSession(`old${index}`, { at: at(index) }));
    await stock(witness, sessions);
    await onPage(witness, 'log.html', async (page) => {
      await expectText(page, 'All 90 results match', '[data-headline="match"][data-period="all"]');
      expect(await dataOf(page, '[data-part="money"]')).toMatchObject([{ unpriced: '90' }]);
      expect(await countOf(page, '[data-staked]')).toBe(0);
      await press(page, '[name="period"][value="today"]');
      await expectText(page, 'No play in this period');
    });
    await onPage(witness, 'log.html', async (page) => {
      await waitFor(page, '[data-period="today"]');
      expect(await listed(page)).toEqual(sessions.map(({ hash }) => hash));

      const row = `[data-session="${sessions[24].hash}"]`;
      const topOfRow = () => page.$eval(row, (element) => element.getBoundingClientRect().top);
      await page.$eval(row, (element) => element.scrollIntoView({ block: 'center' }));
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const top = await topOfRow();
      await press(page, row);
      await waitFor(page, '[data-round]');
      await page.evaluate(() => history.back());
      await waitFor(page, `${row}:focus`);
      await expect.poll(async () => Math.abs((await topOfRow()) - top)).toBeLessThan(5);

      await fill(page, '[name="day"]', new Date(at(3)).toLocaleDateString('sv'));
      await expect.poll(() => listed(page)).toEqual([sessions[3].hash]);
    });
  });
});
