import { describe, expect } from 'vitest';
import { createChainCrash } from '../casino/unlisted/chain-crash.ts';
import { BROWSERS } from './harness/index.mjs';
import { play, press, turnOn, waitFor } from './harness/setup.mjs';
import { testAtTable } from './harness/table-test.ts';

/** Lets rounds go by until the one that takes bets will reach 2×, or will not reach 1.5×. */
function awaitRound(crash, wins: boolean) {
  while (wins ? crash.round.result < 2 : crash.round.result >= 1.5) crash.finish();
  return crash.round;
}

/** Waits for the log's only session to be like this. */
async function expectSitting({ witness }, expected) {
  await expect.poll(() => witness.sessions(), { timeout: 30_000 }).toMatchObject([expected]);
}

describe.each(BROWSERS)('crash in %s', (browser) => {
  const test = testAtTable(browser, { 'rocket.test': undefined });

  async function sit(table) {
    const { crash } = table.casino;
    crash.byHand = true;
    const player = await table.sit();
    await player.click('#tab-crash');
    return async (wins: boolean, byHand = false) => {
      await player.seeRound(awaitRound(crash, wins));
      await player.betOnCrash(byHand ? 50 : 1.5);
      crash.climb(1.25);
      if (byHand) {
        await player.page.waitForSelector('#crash-out:enabled');
        await player.click('#crash-out');
      }
      crash.finish();
      await player.seeRound(crash.round);
    };
  }

  test('honest play waits for the history window, then matches with no change of seed', async ({ table }) => {
    const bet = await sit(table);
    await bet(true);
    await bet(false);
    await bet(true, true);
    await expectSitting(table, { verdict: 'waiting', rounds: 3 });
    await table.player.openCrashHistory();
    await expectSitting(table, { verdict: 'match', rounds: 3 });
    expect(await table.storedText()).not.toMatch(/MoonMoth|stranger-/);
  });

  for (const [cheat, finding] of [
    ['crash-early', 'outcome-mismatch'],
    ['break-chain', 'chain-broken'],
    ['drop-cashout', 'payout-mismatch'],
  ]) {
    test(`${cheat} is caught as ${finding}`, async ({ table }) => {
      const bet = await sit(table);
      await bet(true);
      await table.player.cheat(cheat);
      await bet(true);
      await bet(false);
      await table.player.openCrashHistory();
      await expectSitting(table, {
        verdict: 'mismatch',
        rounds: 3,
        findings: expect.arrayContaining([finding]),
      });
    });
  }

  test('an unlisted site is set up on its crash page, with no seed', async ({ table, task }) => {
    const { witness } = table;
    const site = createChainCrash(task.name);
    const { crash } = site;
    crash.byHand = true;
    witness.sites['rocket.test'] = site;
    const tab = await witness.open('https://rocket.test/play');
    const popup = await turnOn(witness, tab);
    await press(popup, 'confirm-fields');
    await waitFor(popup, 'details [data-action="turn-off"]');
    for (const wins of [false, true, true, false, true]) {
      await tab.waitForSelector(`[data-round="${awaitRound(crash, wins).number}"]`);
      await play(tab, 'bet');
      crash.finish();
    }
    await expectSitting(table, { verdict: 'match', rounds: 5 });
    await tab.close();
  });
});
