import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { BROWSERS } from '../harness/index.mjs';
import { setSiteAccess } from '../harness/privileged.mjs';
import { testAtTable } from '../harness/table-test.ts';
import { countOf, expectText, fill, onPage, press, textOf } from './screen.ts';
import { diceSession, stock } from './stock.mjs';

describe.each(BROWSERS)('the popup in %s', (browser) => {
  const test = testAtTable(browser).extend({
    popup: async ({ table }, use) => {
      const popup = await table.witness.openPopup((await table.sit()).page);
      await use(popup);
      await popup.close();
    },
  });

  test('follows a session from the first hash to a pasted seed', async ({ table, popup }) => {
    await expectText(popup, "Before you bet, open the casino's Fairness window");
    const hash = await table.begin();
    const { serverSeed } = table.account.pair;
    await expectText(popup, "The casino's seed hash is saved");
    await table.player.betMany('dice', 12);
    await expectText(popup, /12 rounds saved, not checked yet\s+Change your seed/);
    await table.changeSeed('afterwards');
    await expectText(popup, 'One more step');
    await table.player.bet('dice');
    await expectText(
      popup,
      /One more step\s+12 earlier rounds[\s\S]+1\sseed\sto\sfetch · 1\sseed\sto\schange/,
    );
    expect(await countOf(popup, 'a[href="log.html#/?period=week"]')).toBe(1);
    await press(popup, 'main > details summary');

    const paste = async (text) => {
      await fill(popup, '[name="server-seed"]', text);
      await press(popup, '[data-action="paste-seed"]');
    };
    await paste(hash);
    await expectText(popup, 'That is the hash');
    await paste('not the seed');
    await expectText(popup, 'That fits no hash');
    await paste(` ${serverSeed} `);
    await expectText(popup, /1 round saved, not checked yet[\s\S]+12 rounds[\s\S]+Matches/);
  });

  test('warns of replaced seeds beside the request for the seed, until the player says “That was me”', async ({
    table,
    popup,
  }) => {
    const button = '[data-action="that-was-me"]';
    await table.begin();
    await table.player.betMany('dice', 3);
    await table.switchOn('replace-pair');
    while (table.account.switches.has('replace-pair')) await table.player.bet('dice');
    await table.readFairness();
    await table.player.betMany('dice', 3);
    const { hash } = table.account;
    await expectText(popup, /Your seeds changed, but not from this browser[\s\S]+One more step/);
    await onPage(table.witness, `log.html#/session/${hash}`, async (page) => {
      await expectText(
        page,
        /Your seeds changed, but not from this browser[\s\S]+Change your seed to check them/,
      );
      expect(await countOf(page, button)).toBe(1);
    });
    await table.player.page.bringToFront();
    await press(popup, button);
    await expect.poll(() => textOf(popup)).not.toMatch(/Your seeds changed/);
    await expectText(popup, 'One more step');
    const { findings, evidence } = await table.recheck(hash);
    expect(findings.map(({ code }) => code)).not.toContain('pair-changed-unasked');
    expect(evidence.ownChangeAt).toBeGreaterThan(0);
  });

  test('leads from a mismatch to the round and to the letter, until it is seen', async ({ table, popup }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 4);
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 4);
    await table.reveal();
    await expectText(popup, "Round 5 doesn't match");
    const [letter, round] = await popup.$$eval('.notice a', (links) =>
      links.map((link) => link.getAttribute('href')),
    );
    await onPage(table.witness, round, async (page) => {
      await expectText(page, /Round 5[\s\S]+This round doesn't match/);
      expect(await countOf(page, '.comparison .differs')).toBe(2);
    });
    expect(letter).toBe('log.html#/letter/stake');
    await onPage(table.witness, `log.html#/session/${hash}`, async (page) => {
      await press(page, '[data-action="mark-seen"]');
      await expect.poll(() => countOf(page, '[data-action="mark-seen"]')).toBe(0);
    });
    await table.player.page.bringToFront();
    await expectText(popup, /The casino's seed hash is saved[\s\S]+1 problem/);
  });

  test("leads from a mismatch of the player's own marks to the marks, and the report names them", async ({
    table,
    popup,
  }) => {
    const { witness } = table;
    const unread = { game: 'mines', params: { mines: 3 }, outcome: undefined };
    const session = diceSession('marked', { change: (index) => (index === 1 ? unread : {}) });
    await stock(witness, [session]);
    await onPage(witness, `log.html#/session/${session.hash}/round/1`, async (page) => {
      for (const tile of [0, 1, 2]) await press(page, `button[data-tile="${tile}"]`);
      await press(page, '[data-action="compare-round"][aria-disabled="false"]');
      await expectText(page, "Your marks don't match");
      await press(page, '.page-head a.button');
      const report = await witness.download(() => press(page, '[data-action="export-report"]:enabled'));
      expect(readFileSync(report, 'utf8')).toContain('For 1 disputed round, the player marked');
    });
    await table.player.page.bringToFront();
    await expectText(popup, /A board that you marked doesn't match[\s\S]+Check your marks/);
    expect(await popup.$eval('.notice a', ({ href }) => href)).toMatch(/\/round\/1$/);
  });

  test('says when the hash came only after play', async ({ table, popup }) => {
    await table.player.betMany('dice', 5);
    await table.reveal();
    await expectText(popup, 'Results match, but we saw the hash only after you played');
  });

  test('pauses a site, and saves nothing until it is resumed', async ({ table, popup }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 2);
    await expectText(popup, '2 rounds saved');
    await press(popup, '[data-action="pause"]');
    await expectText(popup, 'Paused on this site');
    await table.player.betMany('dice', 5);
    await table.player.reload();
    await press(popup, '[data-action="resume"]');
    await expectText(popup, '2 rounds saved');
    await table.readFairness();
    await table.player.betMany('dice', 1);
    await table.witness.waitForSession(hash, { rounds: 3 });
  });

  test('says since when it cannot read the site, and saves a diagnostic without values', async ({
    table,
    popup,
  }) => {
    await table.begin();
    const { casino } = table;
    table.witness.sites['stake.com'] = (request, response) =>
      request.url.endsWith('dice/roll')
        ? response
            .writeHead(200, { 'content-type': 'application/json' })
            .end('{"newRoll":{"secret":"hunter2"}}')
        : casino.request(request, response);
    await table.player.bet('dice');
    await expectText(popup, /Not recording since \d[\s\S]+can't read this site's bets/);
    const saved = readFileSync(
      await table.witness.download(() => press(popup, '[data-action="diagnostic"]')),
      'utf8',
    );
    expect([saved.includes('newRoll'), saved.includes('hunter2')]).toEqual([true, false]);
  });

  test('says that a slot is not checked, and which games are', async ({ table, popup }) => {
    await table.player.page.evaluate(() => history.pushState(null, '', '/casino/games/sweet-bonanza'));
    await expectText(popup, "This game isn't checked");
    await press(popup, '.notice summary');
    expect(await textOf(popup, '.notice details')).toMatch(/Dice.*Mines|Mines.*Dice/);
  });

  test('says that rounds are not being saved, and what to do', async ({ popup }) => {
    await popup.evaluate(() =>
      chrome.storage.local.set({ storageFailure: { at: 1, message: 'The disk is full.' } }),
    );
    await expectText(popup, "Rounds aren't being saved");
    await press(popup, '.notice summary');
    await expectText(popup, /Free some space[\s\S]+The disk is full/);
    await popup.evaluate(() => chrome.storage.local.remove('storageFailure'));
  });

  // Firefox starts the recorder in open tabs by itself.
  test.skipIf(browser === 'firefox')(
    'asks for a reload of a tab that loaded before the extension could run there',
    async ({ table }) => {
      await setSiteAccess(table.witness, false);
      const { page } = await table.sit();
      await setSiteAccess(table.witness, true);
      const popup = await table.witness.openPopup(page);
      await expectText(popup, 'Reload to start recording');
      await press(popup, '[data-action="reload"]');
      await expectText(popup, 'Before you bet');
      await popup.close();
    },
  );
});
