import { expect } from 'vitest';
import { KINDS, playRigged } from './earned-cheats.ts';
import { safeTiles, testAtTable } from './table/at-table.ts';

const test = await testAtTable();

for (const { verdict, finding, unchecked, ...rigged } of KINDS.flat()) {
  test(`${rigged.cheat} gives ${finding ?? unchecked}`, async ({ table }) => {
    const hash = await playRigged(table, rigged);
    const { report, findings } = await table.rig.session(hash);
    expect({ verdict: report.verdict, findings, unchecked: report.uncheckedBy }).toMatchObject({
      verdict,
      findings: expect.arrayContaining(finding ? [finding] : []),
      unchecked: unchecked ? { [unchecked]: 1 } : {},
    });
    expect(report.rounds - report.counts.match, 'rounds that do not match').toBeLessThanOrEqual(1);
    expect(await table.rig.recheck(hash)).toMatchObject({
      claimHolds: true,
      result: { report: { verdict } },
    });
  });
}

test('a replaced pair is told before its seed is shown, and only on the new pair', async ({ table }) => {
  const first = await table.begin();
  const early = await table.player.betMany('dice', 5);
  await table.switchOn('replace-pair');
  await table.player.betMany('dice', 6);
  await table.readFairness();
  await table.player.openBet(early);
  expect((await table.rig.session(table.account.hash)).findings).toContain('pair-changed-unasked');
  expect(await table.rig.session(first)).toMatchObject({ verdict: 'match', report: { rounds: 5 } });
});

test('the toolbar warns of a shrunken stake while play goes on', async ({ table }) => {
  await table.begin();
  await table.player.bet('dice');
  await table.rig.sessions();
  const [{ toolbar }] = table.rig.browser.tabs;
  expect(toolbar.title).toBe('toolbarRecording');
  await table.switchOn('shrink-stake');
  while (table.account.switches.has('shrink-stake')) await table.player.bet('dice');
  await table.rig.advance(5000);
  expect(toolbar.title).toBe('toolbarWarning');
});

test('a moved mine whose reply is lost to a reload', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  await table.player.click('#mines [data-testid="bet-button"]');
  await table.switchOn('move-mine');
  await table.player.page.$eval(`[data-game-tile-index="${safeTiles(table)[0]}"]`, (tile) => tile.click());
  while (table.account.switches.has('move-mine')) await table.rig.advance(1);
  await table.player.reload();
  await table.player.betMany('dice', 3);
  await table.reveal();
  expect((await table.rig.session(hash)).report).toMatchObject({
    verdict: 'incomplete',
    counts: { match: 6 },
    uncheckedBy: { 'end-not-seen': 1 },
  });
});

for (const cheat of [
  'omit-payout',
  'leave-active',
  'replay-loss',
  'omit-id',
  'other-game',
  'other-account',
  'shrink-stake',
  'change-currency',
]) {
  test(`${cheat} on a cash-out is not a match`, async ({ table }) => {
    const hash = await table.begin();
    const { player, account } = table;
    const start = () => player.click('#mines [data-testid="bet-button"]');
    await start();
    await player.playMines(account.openBets.get('mines').round.board);
    await table.switchOn(cheat);
    await start();
    await player.playMines(safeTiles(table).slice(0, 2));
    expect([...account.switches]).toEqual([]);
    await player.betMany('dice', 3);
    await table.reveal();
    expect(['mismatch', 'warning', 'incomplete']).toContain((await table.rig.session(hash)).verdict);
  });
}

for (const quirk of ['graphql-bets', 'echo-bets']) {
  test(`a changed bet is caught with ${quirk}`, async ({ table }) => {
    const hash = await table.begin();
    await table.switchOn(quirk, 'flip-direction');
    while (table.account.switches.has('flip-direction')) await table.player.bet('dice');
    expect((await table.rig.session(hash)).findings).toContain('bet-changed');
  });
}
