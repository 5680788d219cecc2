// What each cheat of the practice casino cost, against its pay rules worked by hand.
import { expect } from 'vitest';
import { costOfAudited } from '../../src/core/cost.ts';
import { rulesFor } from '../../src/sites/rules.ts';
import { answerOf } from '../../src/ui/sessions/answer.ts';
import { costText, owedText } from '../../src/words/cost.ts';
import { command } from '../cli/command.ts';
import { Rig } from '../rig/rig.ts';
import { logAsCsv } from './imported-files.ts';
import { safeTiles, testAtTable } from './table/at-table.ts';

const test = await testAtTable();

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

/** What the log says of the session and of each wrong round. The command must give the same sum. */
async function costsAt(table, hash: string) {
  await table.reveal();
  await table.witness.sessions();
  const { report, rounds } = await table.rig.session(hash);
  expect((await table.recheck(hash)).owed).toEqual(report.owed);
  const costs = rounds.flatMap((round) => costOfAudited(rulesFor('stake'), round) ?? []);
  return {
    sum: report.owed && plain(owedText(report.owed)),
    rounds: costs.map((cost) => plain(costText(cost))),
  };
}

async function betUntilSpent({ account, player }, cheat: string, game: string, changes = { amount: 10 }) {
  account.switches.add(cheat);
  while (account.switches.has(cheat)) await player.bet(game, changes);
}

/** Opens safe tiles among three mines, for 10 USDT, and gives the next safe ones. */
async function openSafeTiles(table, count: number) {
  await table.player.call('mines/bet', { amount: 10, minesCount: 3 });
  const safe = safeTiles(table);
  for (const tile of safe.splice(0, count)) await table.player.call('mines/next', { fields: [tile] });
  return safe;
}

// 10 × 0.99 × 25/22 × 24/21 × 23/20 × 22/19 × 21/18
const FIVE_GEMS = '19.97 USDT';

test.for(['move-mine', 'change-tile'])('%s costs the cash-out at that pick', async (cheat, { table }) => {
  const hash = await table.begin();
  const [next] = await openSafeTiles(table, 4);
  await table.switchOn(cheat);
  await table.player.call('mines/next', { fields: [next] });
  expect(await costsAt(table, hash)).toEqual({
    sum: `This cost you ${FIVE_GEMS}.`,
    rounds: [`Your fifth pick was safe. Cashing out there would have paid ${FIVE_GEMS}.`],
  });
  expect(plain((await command(['verify', '-'], await table.evidence(hash))).stdout)).toContain(
    `This cost the player ${FIVE_GEMS}.`,
  );
});

test('a mine opened on cashing out costs the picks before it', async ({ table }) => {
  const hash = await table.begin();
  await openSafeTiles(table, 5);
  await table.switchOn('pick-on-cashout');
  await table.player.call('mines/cashout');
  expect((await costsAt(table, hash)).rounds).toEqual([
    `Your 5 picks were safe, and you sent no other. Cashing out there would have paid ${FIVE_GEMS}.`,
  ]);
});

test('a moved mine costs nothing where a tile sent with it hid a real one', async ({ table }) => {
  const hash = await table.begin();
  const [safe] = await openSafeTiles(table, 1);
  const mine = table.account.openBets.get('mines').round.board[1];
  await table.switchOn('move-mine');
  await table.player.call('mines/next', { fields: [safe, mine] });
  expect(await costsAt(table, hash)).toEqual({
    sum: 'This cost you nothing.',
    rounds: ['This cost you nothing.'],
  });
});

test.for([
  [
    'pay-short',
    'dice',
    '0.60',
    'This bet should have paid 20.00 USDT. It paid 19.40 USDT, which is 0.60 USDT short.',
  ],
  [
    'unpaid-limbo',
    'limbo',
    'at least 20.00',
    'This bet should have paid at least 20.00 USDT. It paid nothing.',
  ],
  ['nudge-target', 'dice', '20.00', 'This bet should have paid 20.00 USDT. It paid nothing.'],
  ['flip-direction', 'dice', '20.00', 'The bet that you sent pays 20.00 USDT. It paid nothing.'],
  ['change-target', 'dice', '20.00', 'The bet that you sent pays 20.00 USDT. It paid nothing.'],
])('%s', async ([cheat, game, sum, text], { table }) => {
  const hash = await table.begin();
  await betUntilSpent(table, cheat, game);
  expect(await costsAt(table, hash)).toEqual({ sum: `This cost you ${sum} USDT.`, rounds: [text] });
});

/** Cheats on one win of 20 USDT, whose reply then has these changes too. */
async function cheatAndAlter(table, cheat: string, changes: object) {
  const { account } = table;
  const bet = account.bet.bind(account);
  account.bet = (game, request) => Object.assign(bet(game, request), account.switches.has(cheat) || changes);
  await betUntilSpent(table, cheat, 'dice');
}

test.for([
  ['flip-direction', { amount: 0 }, 'a stake of 0.00 USDT'],
  ['flip-direction', { amount: 1000 }, 'a stake of 1,000.00 USDT'],
  ['flip-direction', { currency: 'doge' }, 'DOGE'],
  ['pay-short', { amount: 0.1, payout: 0.19 }, 'a stake of 0.10 USDT'],
])('%s with %j in its reply does not set its own price', async ([cheat, changes, settled], { table }) => {
  const hash = await table.begin();
  await cheatAndAlter(table, cheat, changes);
  const { sum, rounds } = await costsAt(table, hash);
  expect(sum).toBe("The record doesn't settle what this cost.");
  expect(rounds).toEqual([expect.stringContaining(`${settled}. The bet that you sent pays 20.00 USDT.`)]);
});

test('a reply without a currency owes in the one that was sent', async ({ table }) => {
  const hash = await table.begin();
  await cheatAndAlter(table, 'flip-direction', { disguise: ({ currency: _, ...reply }) => reply });
  expect(await costsAt(table, hash)).toEqual({
    sum: 'This cost you 20.00 USDT.',
    rounds: ['The bet that you sent pays 20.00 USDT. It paid nothing.'],
  });
});

// A win pays 0.123 × 2 = 0.246.
test.for([
  ['0.24', 'match'],
  ['0.12', 'warning'],
])('a sheet that says %s for a recorded win makes a %s', async ([paid, verdict], { table }) => {
  const { rig } = table;
  const hash = await table.begin();
  await table.player.betMany('dice', 12, { amount: 0.123 });
  await costsAt(table, hash);
  const csv = (await logAsCsv(rig)).replaceAll(',0.246,', `,${paid},`);
  expect(csv).toContain(`,${paid},`);
  const other = await Rig.start();
  await other.import(csv);
  await other.restore(await rig.backup());
  await rig.import(csv);
  for (const log of [rig, other]) expect((await log.session(hash)).verdict).toBe(verdict);
});

test("the log's own CSV changes no verdict and no cost, before or after the record", async ({ table }) => {
  const { rig } = table;
  const hash = await table.begin();
  await betUntilSpent(table, 'flip-direction', 'dice');
  const [next] = await openSafeTiles(table, 4);
  await table.switchOn('change-tile');
  await table.player.call('mines/next', { fields: [next] });
  const costs = await costsAt(table, hash);
  expect(costs.sum).toBe('This cost you 39.97 USDT.');
  const csv = await logAsCsv(rig);
  const backup = await rig.backup();
  const costsIn = async (log) => {
    const { report, rounds } = await log.session(hash);
    const each = rounds.flatMap((round) => costOfAudited(rulesFor('stake'), round) ?? []);
    return { sum: plain(owedText(report.owed) ?? ''), rounds: each.map((cost) => plain(costText(cost))) };
  };
  await rig.import(csv);
  expect(await costsIn(rig)).toEqual(costs);

  const other = await Rig.start();
  await other.import(csv);
  await other.restore(backup);
  expect(await costsIn(other)).toEqual(costs);
});

test('a title does not name one round beside the cost of two', async ({ table }) => {
  const hash = await table.begin();
  await betUntilSpent(table, 'flip-direction', 'dice');
  await betUntilSpent(table, 'pay-short', 'dice');
  expect((await costsAt(table, hash)).sum).toBe('This cost you 20.60 USDT.');
  expect(answerOf(await table.rig.session(hash)).title).toBe("2 rounds don't match");
});

test('an egg taken from its row costs the cash-out at that row', async ({ table }) => {
  const hash = await table.begin();
  await betUntilSpent(table, 'hide-egg', 'dragonTower');
  const rows = [...table.account.bets.values()].at(-1).round.state.tilesSelected.length;
  await costsAt(table, hash);
  const { owed } = (await table.rig.session(hash)).report;
  expect(Number(owed.amounts[0].owed)).toBeCloseTo(10 * 0.98 * (4 / 3) ** rows, 7);
});

test('each currency has its sum, and a round of cards makes it a lower bound', async ({ table }) => {
  const hash = await table.begin();
  await betUntilSpent(table, 'flip-direction', 'dice');
  await betUntilSpent(table, 'pay-short', 'dice', { amount: 0.001, currency: 'btc' });
  await betUntilSpent(table, 'alter-result', 'blackjack');
  const { sum, rounds } = await costsAt(table, hash);
  expect(sum).toBe('This cost you at least 20.00 USDT and 0.00006 BTC.');
  expect(rounds.at(-1)).toBe("The record doesn't settle what this cost.");
});

test('a swapped seed has no price, and honest play no sum', async ({ table }) => {
  const honest = await table.begin();
  await table.player.betMany('dice', 5);
  expect(await costsAt(table, honest)).toEqual({ sum: undefined, rounds: [] });
  const hash = await table.begin('again');
  await table.switchOn('swap-seed');
  await table.player.betMany('dice', 5);
  expect((await costsAt(table, hash)).sum).toBe("The record doesn't settle what this cost.");
});

test('a file with its amounts hidden claims none', async ({ table }) => {
  const hash = await table.begin();
  await betUntilSpent(table, 'flip-direction', 'dice');
  await costsAt(table, hash);
  const { result } = await table.rig.recheck(hash, { amounts: true });
  expect(result.report.owed).toEqual({ amounts: [], unknown: 1 });
});
