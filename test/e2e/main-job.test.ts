import { describe, expect } from 'vitest';
import { BROWSERS } from './harness/index.mjs';
import { expectMismatchedRounds, expectSession, testAtTable } from './harness/table-test.ts';

describe.each(BROWSERS)('play, rotate and see the verdict in %s', (browser) => {
  const test = testAtTable(browser);

  describe.each([
    ['seeds in the traffic and on screen', []],
    ['seeds only on screen', ['screen-only']],
  ])('%s', (_, quirks) => {
    async function begin(table) {
      await table.sit();
      await table.switchOn(...quirks);
      const hash = await table.begin();
      for (const game of ['dice', 'limbo', 'keno', 'plinko', 'mines']) await table.player.bet(game);
      return hash;
    }

    test('an honest session waits for its seed, then matches', async ({ table }) => {
      const hash = await begin(table);
      await table.player.playMines([3, 8, 21]);
      await table.player.rollDice();
      await expectSession(table, hash, { verdict: 'waiting', rounds: 7 });
      await table.reveal();
      await expectSession(table, hash, { verdict: 'match', rounds: 7 });
      expect(await table.recheck(hash)).toMatchObject({ status: 0, counts: { match: 7 } });
    });

    test('a moved mine is a mismatch in its round', async ({ table }) => {
      const hash = await begin(table);
      await table.player.cheat('move-mine');
      while (table.account.switches.has('move-mine')) await table.player.playMines([12]);
      const rigged = table.account.bets.size - 1;
      await table.player.betMany('dice', 3);
      await table.reveal();
      await expectSession(table, hash, {
        verdict: 'mismatch',
        rounds: rigged + 4,
        findings: ['outcome-mismatch'],
      });
      await expectMismatchedRounds(table, hash, [rigged]);
    });
  });

  for (const transport of ['fetch', 'xhr', 'graphql-bets']) {
    test(`the traffic alone is enough, by ${transport}`, async ({ table }) => {
      const player = await table.sit();
      if (transport !== 'fetch') await table.switchOn(transport);
      await player.ask('readPair');
      const { hash } = table.account;
      for (const game of ['dice', 'limbo', 'keno', 'plinko', 'mines']) await player.bet(game);
      await player.ask('rotatePair', 'afterwards');
      await player.ask('unhash', hash);
      await expectSession(table, hash, { verdict: 'match', rounds: 5 });
    });
  }
});
