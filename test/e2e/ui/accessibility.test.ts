import { describe, expect } from 'vitest';
import { axeViolations } from '../harness/axe.mjs';
import { BROWSERS } from '../harness/index.mjs';
import { setColourScheme } from '../harness/privileged.mjs';
import { testAtTable } from '../harness/table-test.ts';
import { countOf, expectText, onPage, press, waitFor } from './screen.ts';
import { diceSession, MINESWEEPER, stock, unreadBoard } from './stock.mjs';

const GAMES = ['dice', 'limbo', 'keno', 'plinko', 'wheel', 'roulette', 'blackjack', 'dragonTower', 'mines'];

/** One for each kind of drawing that the games above lack, with a result that differs. */
const TYPED = [
  'game=rock-paper-scissors&moves=rock+paper&result=rock+rock+scissors',
  'game=moles&picks=1+2&result=0|1|2',
  'game=blue-samurai&result=samurai+wild+s1',
  ...(process.env.RELEASE
    ? ['game=darts&result=8.5', 'game=pump&stepCount=3&result=24', 'game=bars&picks=4&result=9+9']
    : []),
];

/** A desktop, the same at 200% zoom, and the narrowest phone. */
const WIDTHS = [1280, 640, 320];

/** The schemes differ only in their styles, so until a release the second is checked only for its colours. */
const SCHEMES = {
  light: {},
  dark: process.env.RELEASE ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] },
};

async function expectNoViolations(witness, page) {
  for (const [value, options] of Object.entries(SCHEMES)) {
    await setColourScheme(witness, page, value);
    expect(await axeViolations(page, options), `${page.url()} in ${value}`).toEqual([]);
  }
}

async function expectUsable(witness, page) {
  await page.$$eval('details', (all) => {
    for (const details of all) details.open = true;
  });
  for (const width of WIDTHS) {
    await page.setViewport({ width, height: 600 });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow, `${page.url()} at ${width} pixels`).toBeLessThanOrEqual(0);
  }
  await expectNoViolations(witness, page);
}

async function tabTo(page, selector: string) {
  await waitFor(page, selector);
  // Past the page's end, Firefox tabs into its own toolbar.
  const isBehind = (target) =>
    document.activeElement.compareDocumentPosition(target) === Node.DOCUMENT_POSITION_PRECEDING;
  if (await page.$eval(selector, isBehind)) await page.keyboard.down('Shift');
  for (let stops = 0; stops < 60 && !(await countOf(page, `${selector}:focus`)); stops++)
    await page.keyboard.press('Tab');
  await page.keyboard.up('Shift');
  expect(await page.$eval(`${selector}:focus`, (element) => getComputedStyle(element).outlineStyle)).toBe(
    'solid',
  );
}

describe.each(BROWSERS)('every screen in %s', (browser) => {
  const test = testAtTable(browser);

  test('passes axe in light and dark, and fits a phone', { timeout: 300_000 }, async ({ table }) => {
    const { witness } = table;
    await onPage(witness, 'log.html', (page) =>
      waitFor(page, '.empty-log').then(() => expectUsable(witness, page)),
    );
    const hash = await table.begin();
    await table.player.cheat('alter-result');
    // The games differ only in their drawings, so all of them are looked at in one browser, before a release.
    const games = browser === 'chromium' && process.env.RELEASE ? GAMES : ['dice', 'mines'];
    for (const game of [...games, 'pinball']) await table.player.bet(game);
    await table.reveal();
    await table.player.closeDialog();
    await table.player.bet('dice', { currency: 'btc' });
    await table.changeSeed('not fetched');
    const waiting = diceSession('waiting', { revealed: false, rounds: 60, at: 0 });
    const board = unreadBoard({ serverSeed: MINESWEEPER.serverSeed });
    await stock(witness, [diceSession('honest'), waiting, board]);
    await witness.waitForSession(hash, { verdict: 'mismatch' });
    await witness.waitForSession(board.hash);

    const screens = [
      ['welcome.html', '.steps'],
      ['settings.html', '[name="nickname"]'],
      ['log.html', '[data-bet]'],
      [`log.html#/session/${hash}`, '[data-round]'],
      [`log.html#/session/${waiting.hash}`, '[data-round]'],
      [`log.html#/session/${board.hash}/round/0`, 'button.tile'],
      ['log.html#/import', '[data-waiting]'],
      [`log.html#/report/${hash}`, '.report-thumbnail[src]'],
      ['log.html#/letter/stake', '[name="letter"]'],
      ['verifier.html#?game=mines&serverSeed=a&clientSeed=b&nonce=1', '.working'],
      ...TYPED.map((round) => [`verifier.html#?serverSeed=a&clientSeed=b&nonce=1&${round}`, '.differs']),
      ...games.map((_, index) => [`log.html#/session/${hash}/round/${index}`, '.working']),
    ];
    for (const [path, loaded] of screens) {
      await onPage(witness, path, (page) => waitFor(page, loaded).then(() => expectUsable(witness, page)));
    }
    await onPage(witness, 'settings.html', async (page) => {
      await press(page, '[data-action="delete-everything"]');
      await waitFor(page, 'dialog[open]');
      await expectUsable(witness, page);
    });
  });

  test('the popup passes axe in each tone', async ({ table }) => {
    const { page } = await table.sit();
    const popup = await table.witness.openPopup(page);
    // axe needs the popup's tab in front, and the popup must go on speaking of the casino's.
    await popup.evaluate(async () => {
      const tabs = await chrome.tabs.query({ active: true, currentWindow: true });
      chrome.tabs.query = (_, reply) => (reply ? reply(tabs) : Promise.resolve(tabs));
    });
    async function check(words) {
      await expectText(popup, words);
      await expectNoViolations(table.witness, popup);
    }
    await check('Before you bet');
    await table.begin();
    await table.player.betMany('dice', 2);
    await table.changeSeed('second');
    await check('One more step');
    await table.player.openBet([...table.account.bets.keys()][0]);
    await table.player.closeDialog();
    await check('All 2 rounds match');
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 2);
    await table.reveal();
    await table.player.closeDialog();
    await table.player.bet('dice');
    await check(/Round 1 doesn't match[\s\S]+1 session isn't checked/);
    await popup.close();
  });

  test('a board is one stop for the Tab key, and is marked with the arrows', async ({
    table: { witness },
  }) => {
    await onPage(witness, 'verifier.html', async (page) => {
      await tabTo(page, 'button.tile');
      for (const key of ['ArrowDown', 'ArrowRight', ' ', 'Tab']) await page.keyboard.press(key);
      await waitFor(page, 'summary:focus');
      expect(await page.$eval('[name="shown"]', ({ value }) => value)).toBe('6');
    });
  });

  test('a mismatch is found, saved and deleted by keyboard alone', async ({ table: { witness } }) => {
    await stock(witness, [diceSession('keys', { rounds: 300, altered: [200] })]);
    await onPage(witness, 'log.html', async (page) => {
      const keys = async (...names) => {
        for (const name of names) await page.keyboard.press(name);
      };
      const use = (selector) => tabTo(page, selector).then(() => keys('Enter'));
      await use('[data-verdict="mismatch"]');
      await waitFor(page, '[data-round]');
      await use('[data-action="next-mismatch"]');
      await waitFor(page, '[data-round="200"]:focus');
      await keys('ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter');
      await expectText(page, /Round 202[\s\S]+This round matches/);
      expect(await witness.download(() => use('[data-action="export-json"]'))).toMatch(/evidence\.json$/);
      await use('.back');
      await use('[data-action="delete-session"]');
      await waitFor(page, 'dialog[open]');
      await keys('Escape');
      await waitFor(page, '[data-action="delete-session"]:focus');
      await keys('Enter');
      await use('[data-action="confirm"]');
      await expectText(page, 'Nothing recorded yet');
    });
  });
});
