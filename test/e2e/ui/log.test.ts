import { describe, expect } from 'vitest';
import { BROWSERS } from '../harness/index.mjs';
import { testAtTable } from '../harness/table-test.ts';
import { countOf, expectText, fill, onPage, press, textOf, waitFor } from './screen.ts';
import { diceSession, MINESWEEPER, stock, unreadBoard } from './stock.mjs';

const DAY = 86_400_000;
const HOSTILE = '</script><b id=made>=1+1<img src=x>';

const listed = (page) => page.$$eval('[data-session]', (rows) => rows.map(({ dataset }) => dataset.session));

/** The rounds that lie wholly inside the list's view. */
const inView = (page) =>
  page.evaluate(() => {
    const box = document.querySelector('.round-box').getBoundingClientRect();
    const isInside = ({ top, bottom }) => top >= box.top - 1 && bottom <= box.bottom + 1;
    return [...document.querySelectorAll('[data-round]')]
      .filter((row) => isInside(row.getBoundingClientRect()))
      .map(({ dataset }) => Number(dataset.round));
  });

describe.each(BROWSERS)('the log in %s', (browser) => {
  const test = testAtTable(browser);

  test('puts mismatches first, pages, filters and searches', async ({ table: { witness } }) => {
    const daysAgo = (days) => ({ at: Date.now() - days * DAY });
    const honest = Array.from({ length: 110 }, (_, day) => diceSession(`day${day}`, daysAgo(day + 1)));
    const rigged = diceSession('rigged', { ...daysAgo(200), altered: [1] });
    const forgotten = diceSession('forgotten', { ...daysAgo(300), revealed: false, site: 'casino.test' });
    await stock(witness, [...honest, rigged, forgotten]);
    const all = [rigged, ...honest, forgotten].map(({ hash }) => hash);

    await onPage(witness, 'log.html', async (page) => {
      await expect.poll(() => listed(page)).toEqual(all.slice(0, 100));
      await press(page, '[data-action="show-more"]');
      await expect.poll(() => listed(page)).toEqual(all);
      await fill(page, '[name="verdict"]', 'waiting');
      await expect.poll(() => listed(page)).toEqual([forgotten.hash]);
      await expectText(page, 'Waiting for over a week');
      await fill(page, '[name="site"]', 'stake');
      await expectText(page, 'No session fits');
      await fill(page, '[name="verdict"]', '');
      await fill(page, '[type="search"]', honest[105].hash.slice(0, 10).toUpperCase());
      await expect.poll(() => listed(page)).toEqual([honest[105].hash]);
      await fill(page, '[type="search"]', ' rigged-1 ');
      await expect.poll(() => listed(page)).toEqual([rigged.hash]);
      await press(page, '[data-session]');
      await expectText(page, /Round 2[\s\S]+This round doesn't match/);
    });
  });

  test('reaches every round of a session taller than its scroll box', async ({ table: { witness } }) => {
    const session = diceSession('long', { rounds: 30_000, altered: [15_000, 29_999] });
    await stock(witness, [session]);
    await onPage(witness, 'log.html', async (page) => {
      // Text at four times the size makes these rows as tall as four times as many.
      await page.$eval('html', ({ style }) => style.setProperty('font-size', '64px'));
      await press(page, '[data-session]');
      await waitFor(page, '[data-round]');
      const scroll = (by) => page.$eval('.round-box', (box, top) => box.scrollBy(0, top), by);
      await press(page, '[data-action="next-mismatch"]');
      await expectText(page, /Dice[\s\S]+Doesn't match/, '[data-round="15000"]:focus');
      const [top] = await inView(page);
      await scroll(480);
      await expect.poll(async () => (await inView(page))[0]).toBe(top + 3);
      await scroll(1e8);
      await expect.poll(async () => (await inView(page)).at(-1)).toBe(29_999);
      await scroll(-1e8);
      await expect.poll(async () => (await inView(page))[0]).toBe(0);
      await fill(page, '[name="round"]', '22222');
      await press(page, '.rounds [type="submit"]');
      await expect.poll(() => inView(page)).toContain(22_221);
      expect(await countOf(page, '[data-round]')).toBeLessThan(40);
    });
  });

  test('lets the player compare a board that could not be read, and correct a slip', async ({
    table: { witness },
  }) => {
    const session = unreadBoard({});
    const route = `log.html#/session/${session.hash}`;
    async function mark(page, tiles) {
      for (const tile of tiles) await press(page, `button[data-tile="${tile}"]`);
    }
    const save = (page) => press(page, '[data-action="compare-round"][aria-disabled="false"]');
    await stock(witness, [session]);
    await witness.waitForSession(session.hash, { verdict: 'waiting' });
    await onPage(witness, `${route}/round/0`, async (page) => {
      await fill(page, '[name="mines"]', '3');
      await fill(page, '[name="client-seed"]', 'mistyped');
      await fill(page, '[name="server-seed"]', 'a slip');
      await expectText(page, "doesn't fit the round's hash");
      await fill(page, '[name="server-seed"]', MINESWEEPER.serverSeed);
      await mark(page, [4, 11, 17]);
      await expectText(page, 'Look again before you save');
      await save(page);
      await expectText(page, "Your marks don't match the seeds");
    });
    for (const path of ['log.html', 'settings.html', `log.html#/report/${session.hash}`]) {
      await onPage(witness, path, (page) => expectText(page, "A board that you marked doesn't match"));
    }
    await onPage(witness, route, async (page) => {
      await expectText(page, 'rests on the mines that you marked');
      expect(await textOf(page)).not.toMatch(/Complain soon|The casino showed/);
      await press(page, '.notice a');
      await fill(page, '[name="client-seed"]', MINESWEEPER.clientSeed);
      await save(page);
      await waitFor(page, '[data-action="compare-round"][aria-disabled="true"]');
      await mark(page, [17, 16]);
      await save(page);
      await expectText(page, /Your marks match the seeds[\s\S]+Compared by you/);
    });
    await witness.waitForSession(session.hash, { verdict: 'match', rounds: 1 });
  });

  test('does not put a board that it read down to the player', async ({ table: { witness } }) => {
    const board = { game: 'mines', params: { mines: 3 }, outcome: { mines: [4, 11, 17] } };
    const session = diceSession('read', { change: (index) => (index === 0 ? board : {}) });
    await stock(witness, [session]);
    await onPage(witness, `log.html#/session/${session.hash}`, (page) =>
      expectText(page, /Round 1 doesn't match\s+The record doesn't settle what this cost\.\s+Complain soon/),
    );
  });

  test('shows a page’s markup as text', async ({ table: { witness } }) => {
    const change = (index) => ({
      id: `${HOSTILE}${index}`,
      currency: HOSTILE,
      amount: '1',
      payout: '0',
      ...(index === 2 && { game: HOSTILE }),
    });
    const session = diceSession('hostile', { clientSeed: HOSTILE, altered: [0], change });
    const elsewhere = diceSession('elsewhere', { site: HOSTILE });
    await stock(witness, [session, elsewhere]);
    await witness.waitForSession(elsewhere.hash);
    await witness.waitForSession(session.hash, { verdict: 'mismatch' });
    const route = `log.html#/session/${session.hash}`;
    for (const path of [
      'log.html',
      route,
      `${route}/round/0`,
      `log.html#/session/${elsewhere.hash}`,
      'settings.html',
    ]) {
      await onPage(witness, path, async (page) => {
        await expectText(page, HOSTILE);
        expect(await countOf(page, '#made, img, main script')).toBe(0);
      });
    }
  });

  test('never shows a seed that is still in use', async ({ table }) => {
    const hash = await table.begin();
    await table.player.cheat('expose-seed');
    await table.player.openBet(await table.player.betMany('dice', 2));
    await table.player.closeDialog();
    await table.player.betMany('dice', 2);
    await table.readFairness();
    await table.witness.waitForSession(hash, {
      verdict: 'waiting',
      rounds: 4,
      findings: ['seed-exposed-early'],
    });
    for (const [part, loaded] of [
      ['', 'so we keep it hidden'],
      ['/round/1', 'Not checked yet'],
    ]) {
      await onPage(table.witness, `log.html#/session/${hash}${part}`, async (page) => {
        await expectText(page, loaded);
        if (!part) {
          await press(page, '[data-finding="seed-exposed-early"] summary');
          await waitFor(page, '.observations li');
        }
        expect(await page.content()).not.toContain(table.account.pair.serverSeed);
      });
    }
  });

  test('says so when a link leads nowhere', async ({ table: { witness } }) => {
    await onPage(witness, `log.html#/session/${'0'.repeat(64)}`, (page) =>
      expectText(page, "isn't in your log"),
    );
  });

  test('deletes a session, a site and everything, each only after a confirmation', async ({
    table: { witness },
  }) => {
    const sessions = ['stake', 'stake', 'shuffle', 'casino.test'].map((site, at) =>
      diceSession(`s${at}`, { site }),
    );
    await stock(witness, sessions);
    const expectLeft = (count) => expect.poll(async () => (await witness.sessions()).length).toBe(count);
    await expectLeft(4);
    await onPage(witness, `log.html#/session/${sessions[0].hash}`, async (page) => {
      await press(page, '[data-action="delete-session"]');
      await press(page, 'dialog[open] button');
      await expect.poll(() => countOf(page, 'dialog')).toBe(0);
      await expectLeft(4);
      await press(page, '[data-action="delete-session"]');
      await press(page, '[data-action="confirm"]');
      await expectText(page, 'Your log');
      await expectLeft(3);
    });
    await onPage(witness, 'settings.html', async (page) => {
      await expectText(page, /holds 9 rounds in 3 sessions\. It takes \d/);
      await press(page, '[data-site="shuffle"] [data-action="delete-site"]');
      await press(page, '[data-action="confirm"]');
      await expectText(page, 'holds 6 rounds in 2 sessions');
      await press(page, '[data-action="delete-everything"]');
      await press(page, '[data-action="confirm"]');
      await expectLeft(0);
    });
  });

  test('names an account', async ({ table: { witness } }) => {
    await stock(witness, [diceSession('named', { account: 'a1' })]);
    await onPage(witness, 'settings.html', async (page) => {
      await fill(page, '[name="nickname"]', 'Weekend');
      await press(page, 'form:has([name="nickname"]) button');
      await expectText(await witness.log(), 'Stake · Weekend');
    });
  });
});
