import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS } from './harness/index.mjs';
import { testAtTable } from './harness/table-test.ts';
import { countOf, expectText, fill, onPage, press, waitFor } from './ui/screen.ts';
import { diceSession, stock } from './ui/stock.mjs';

const LETTER = '[name="letter"]';
const typedIn = (page, selector: string) => page.$eval(selector, ({ value }) => value);

describe.each(BROWSERS)('the complaint in %s', (browser) => {
  const test = testAtTable(browser);

  test('keeps its edits, follows the record, and is saved and marked', async ({ table: { witness } }) => {
    const [first, second] = ['first', 'second'].map((name) => diceSession(name, { altered: [1] }));
    await stock(witness, [first]);
    await onPage(witness, 'log.html#/letter/stake', async (page) => {
      await fill(page, LETTER, 'My own words');
      await stock(witness, [second]);
      await witness.openPage('settings.html', page);
      await witness.openPage('log.html#/letter/stake', page);
      await page.bringToFront();
      await expectText(page, 'The record has changed');
      expect(await typedIn(page, LETTER)).toBe('My own words');
      await press(page, '[data-action="discard-edits"]');
      await press(page, '[data-action="confirm"]');
      await expect
        .poll(() => typedIn(page, LETTER))
        .toMatch(new RegExp(`^(?=.*${first.hash})(?=.*${second.hash})`, 's'));

      const report = await witness.download(() => press(page, '[data-action="export-report"]'));
      await fill(page, '[name="ticket"]', 'T-77');
      await press(page, '[data-action="mark-sent"]');
      await expectText(page, /(Ticket T-77.*){2}/s);
      await press(page, '[data-action="mark-all-settled"]');
      await expectText(page, 'every mismatch here as settled');
      await press(page, '[data-action="undo-settled"]');
      await waitFor(page, '[data-state="sent"]');
      await waitFor(page, LETTER);

      const saved = await witness.open(pathToFileURL(report).href);
      await press(saved, '#recheck-2 [data-action="recheck"]');
      await waitFor(saved, '#recheck-2 [data-verdict="mismatch"]');
      expect(await axeViolations(saved)).toEqual([]);
      await saved.close();
    });
  });

  test('an open report page keeps its Hide boxes and saves the record as it is now', async ({ table }) => {
    const { witness } = table;
    const hash = await table.begin();
    await table.player.betMany('dice', 2);
    await witness.waitForSession(hash, { rounds: 2 });
    await onPage(witness, `log.html#/report/${hash}`, async (page) => {
      const box = '[data-part="files"] [name="betIds"]';
      await press(page, box);
      await table.player.betMany('dice', 1);
      await witness.waitForSession(hash, { rounds: 3 });
      await page.bringToFront();
      const file = await witness.download(() => press(page, '[data-action="export-json"]:enabled'));
      expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
        claimed: { counts: { waiting: 3 } },
        redacted: { betIds: true },
      });
      await table.player.page.bringToFront();
      await table.reveal();
      await page.bringToFront();
      await expectText(page, 'every result matches', '.report-preview');
      expect(await countOf(page, `${box}:checked`)).toBe(1);
    });
  });
});
