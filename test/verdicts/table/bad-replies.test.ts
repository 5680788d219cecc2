import { expect } from 'vitest';
import { testAtTable } from './at-table.ts';

const test = await testAtTable();

test('a bet whose result cannot be read is never a match', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  const { id } = table.account.bet('dice', { amount: 1, target: 50, condition: 'above' });
  const bet = {
    id,
    game: 'dice',
    active: false,
    user: { id: table.account.id },
    state: { result: 'high' },
  };
  await table.betAnsweredWith(JSON.stringify({ diceRoll: bet }));
  await table.player.betMany('dice', 3);
  await table.reveal();
  await expect
    .poll(async () => (await table.witness.sessions())[0]?.verdict)
    .toMatch(/^(incomplete|warning)$/);
  expect((await table.recheck(hash)).counts).toMatchObject({ match: 6, mismatch: 0 });
});

test('a second reply cannot mend a rigged roll', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  const { pair } = table.account;
  const before = { ...pair };
  await table.switchOn('alter-result');
  const rigged = await table.player.bet('dice');
  Object.assign(pair, before);
  const honest = table.account.bet('dice', { amount: 1, target: 50.5, condition: 'above' });
  const { state, multiplier } = honest.round;
  await table.betAnsweredWith(
    JSON.stringify({ diceRoll: { ...rigged, state, payoutMultiplier: multiplier, payout: multiplier } }),
  );
  await table.player.betMany('dice', 3);
  await table.reveal();
  await table.witness.waitForSession(hash, {
    verdict: 'mismatch',
    rounds: 7,
    findings: ['outcome-mismatch'],
  });
});
