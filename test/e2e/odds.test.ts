import { afterEach, describe, expect } from 'vitest';
import type { UnlistedCasino } from '../casino/unlisted/house.ts';
import { startTablePlinko } from '../casino/unlisted/table-plinko.ts';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS } from './harness/index.mjs';
import { confirm, play, turnOn } from './harness/setup.mjs';
import { testAtTable } from './harness/table-test.ts';
import { countOf, expectText, fill, onPage, press, waitFor } from './ui/screen.ts';

const LINE = '[data-check="return"]';
const BELOW = 'pays back less than advertised';
const typedIn = (page, selector: string) => page.$eval(selector, ({ value }) => value);

describe.each(BROWSERS)('the odds in %s', (browser) => {
  const test = testAtTable(browser);
  let casino: UnlistedCasino | undefined;
  afterEach(() => casino?.close());

  async function visitUnlisted(witness, options?) {
    casino = await startTablePlinko(options);
    const tab = await witness.open(`http://localhost:${casino.port}/`);
    await confirm(await turnOn(witness, tab));
    return { tab, hash: casino.house.hash };
  }

  async function expectInPopup(witness, tab, text: string | RegExp) {
    const popup = await witness.openPopup(tab);
    await expectText(popup, text);
    await popup.close();
  }

  test('a listed site: honest play gets its line, and a shaved table is told before any reveal', async ({
    table,
  }) => {
    const { witness } = table;
    const hash = await table.begin();
    await table.player.dropBalls();
    expect(await witness.waitForSession(hash, { rounds: 1 })).toMatchObject({ findings: [] });
    await onPage(witness, `log.html#/session/${hash}`, async (page) => {
      await expectText(
        page,
        /usual prizes pay back.*Plinko returns 99%, against 99%.*“RTP 99%”/s,
        `${LINE}.tone-incomplete`,
      );
    });

    await table.player.page.bringToFront();
    await table.player.cheat('shave-table');
    await table.player.dropBalls(10);
    await witness.waitForSession(hash, { rounds: 11, findings: ['return-below-claim'] });
    await expectInPopup(witness, table.player.page, BELOW);
    await onPage(witness, `log.html#/session/${hash}`, (page) =>
      expectText(page, BELOW, `${LINE}.tone-warning`),
    );
  });

  test('an unlisted site: a shaved table reaches the popup, the log and the letter', async ({
    table: { witness },
  }) => {
    const { tab, hash } = await visitUnlisted(witness);
    await play(tab, 'bet');
    await witness.waitForSession(hash, { rounds: 1 });
    await onPage(witness, `log.html#/session/${hash}`, async (page) => {
      await expectText(page, 'Plinko returns 98.98%, against 99% advertised', `${LINE}.tone-match`);
      await tab.bringToFront();
      await tab.select('#cheat', 'shave-table');
      await expectText(tab, '5.43x');
      await play(tab, 'bet', 2);
      await witness.waitForSession(hash, { verdict: 'waiting', rounds: 3, findings: ['return-below-claim'] });
      // (2 × 5.43 + 16 × 2.04 + 56 × 1.07 + 112 × 0.97 + 70 × 0.49) ÷ 256 = 96.234%
      await expectInPopup(
        witness,
        tab,
        /Plinko returns 96\.23%, against 99%.*2 such bets, with 20\.00 staked.* 0\.553\./s,
      );
      await page.bringToFront();
      await expectText(page, 'A pay table changed', LINE);

      await witness.openPage(`log.html#/session/${hash}/round/2`, page);
      await expectText(page, '96.23%', '[data-return="plinko"]');
      await witness.openPage('log.html#/', page);
      await expectText(page, BELOW, '[data-need="short-odds"]');
      await press(page, '[data-action="open-letter"]');
      await waitFor(page, '[name="letter"]');
      expect(await typedIn(page, '[name="letter"]')).toContain(
        '5.43 2.04 1.07 0.97 0.49 0.97 1.07 2.04 5.43',
      );
      await press(page, '[data-action="mark-settled"]');
      await witness.openPage('log.html#/', page);
      await waitFor(page, '[data-need="change-seed"]');
      expect(await countOf(page, '[data-need="short-odds"]')).toBe(0);
    });
    await tab.close();
  });

  test('the player pastes a table and types a claim', async ({ table: { witness } }) => {
    const { tab, hash } = await visitUnlisted(witness, { silent: true });
    await tab.select('#cheat', 'shave-table');
    await tab.waitForSelector('[data-done="2"]');
    await play(tab, 'bet');
    await witness.waitForSession(hash, { rounds: 1 });
    await onPage(witness, `log.html#/session/${hash}`, async (page) => {
      async function enter(part: 'claim' | 'table', text: string, answer: string | RegExp) {
        const field = `[name="${part === 'claim' ? 'claim' : 'pays'}"]`;
        await fill(page, field, text);
        await press(page, `[data-action="save-${part}"]`);
        await expectText(page, answer, LINE);
        expect(await typedIn(page, field)).toBe(text);
      }
      await press(page, '[data-part="table"] summary');
      await enter('table', '5,43 2,04 1,07 0,97 0,49 0,49 0,97 1,07 2,04 5,43', 'has 10 pays, but needs 9');
      await enter('table', '5,43 2,04 1,07 0,97 -0,49 0,97 1,07 2,04 5,43', /negative/);
      await enter('table', '5,43x 2,04x 1,07x 0,97x 0,49x 0,97x 1,07x 2,04x 5,43x', 'Plinko returns 96.23%.');
      await expectText(page, 'no advertised return was seen', `${LINE}.tone-incomplete`);

      await press(page, '[data-part="claim"] summary');
      await enter('claim', '101', /0 .* 100/);
      await enter('claim', '99,0 %', BELOW);
      await press(page, '[data-part="return-working"] summary');
      expect(await axeViolations(page)).toEqual([]);
      await enter('claim', '96', 'pay back what was advertised');
      await press(page, '[data-action="remove-claim"]');
      await expectText(page, 'no advertised return was seen', LINE);
    });
    await tab.close();
  });
});
