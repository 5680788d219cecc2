import { describe, expect } from 'vitest';
import { expectMismatchedRounds, expectSession, testAtTable } from './at-table.ts';

const test = await testAtTable();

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

  test('a swapped seed is a mismatch', async ({ table }) => {
    const hash = await begin(table);
    await table.player.cheat('swap-seed');
    await table.reveal();
    await expectSession(table, hash, { verdict: 'mismatch', rounds: 5, findings: ['seed-mismatch'] });
  });

  test('one altered roll is a mismatch in its round', async ({ table }) => {
    const hash = await begin(table);
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 10);
    await table.reveal();
    await expectSession(table, hash, { verdict: 'mismatch', rounds: 15, findings: ['outcome-mismatch'] });
    await expectMismatchedRounds(table, hash, [5]);
  });
});

test('a pasted seed gives the verdict, and a slip gives none', async ({ table }) => {
  const hash = await table.begin();
  const { serverSeed } = table.account.pair;
  await table.player.betMany('dice', 4);
  await table.changeSeed('afterwards');
  expect(await table.witness.send('paste-seeds', { seeds: [serverSeed.slice(1)] })).toMatchObject({
    fitted: 0,
  });
  await expectSession(table, hash, { verdict: 'waiting', rounds: 4 });
  await table.witness.send('paste-seeds', { seeds: [serverSeed] });
  await expectSession(table, hash, { verdict: 'match', rounds: 4 });
});
