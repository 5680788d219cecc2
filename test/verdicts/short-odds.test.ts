// What the rest of the log makes of a game that returns less than its pay rule or its claim.
import { expect } from 'vitest';
import { returnOfRound } from '../../src/core/audit/returns/of-round.ts';
import { doubtsOfLuck } from '../../src/core/short-odds.ts';
import { rulesFor } from '../../src/sites/rules.ts';
import { luckAnswer } from '../../src/words/luck.ts';
import { testAtTable } from './table/at-table.ts';

const test = await testAtTable();

async function booksOf({ rig, witness }, hash: string) {
  await witness.sessions();
  const { key, report } = await rig.session(hash);
  return { report, lines: await rig.pages.readBooks(key) };
}

test('the books expect what a shaved wheel gives, and not what its rule does', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('shave-table');
  await table.player.betMany('wheel', 100, { segments: 10 });
  const { lines } = await booksOf(table, hash);
  // Of ten segments, one pays 1.46 and seven pay 1.16.
  expect(lines.reduce((sum, { expected }) => sum + Number(expected), 0)).toBeCloseTo(95.8);
});

test('a loss at short odds, or on a costly bias, is not put down to luck', async ({ table }) => {
  const hash = await table.begin();
  do await table.player.bet('dice');
  while (table.account.balance >= 1_000_000);
  await table.reveal();
  const { lines } = await booksOf(table, hash);
  const answerWith = (code: string, data = {}) =>
    luckAnswer(lines, { hasMismatch: false, warnings: doubtsOfLuck([{ code, data, count: 1, refs: [] }]) });
  expect(answerWith('return-below-claim')).toMatch(/^Not luck alone/);
  expect(answerWith('biased-scheme', { fairReturn: 99, dealtReturn: 98 })).toMatch(/^Not luck alone/);
  expect(answerWith('biased-scheme', { kind: 'places' })).toMatch(/^Yes/);
});

test("a lost bet's page never shows the pay rule's return in place of the game's", () => {
  const round = {
    game: 'dice',
    params: { target: 50, condition: 'under' },
    outcome: { roll: 70 },
    payout: '0',
  };
  const known = { game: 'dice', lowest: 90, highest: 90, bets: 5, basis: 'seen' };
  expect(returnOfRound(rulesFor('stake'), round, known, 5)).toEqual({ lowest: 90, highest: 90 });
  expect(returnOfRound(rulesFor('stake'), round, { ...known, highest: 95 }, 5)).toBeUndefined();
});
