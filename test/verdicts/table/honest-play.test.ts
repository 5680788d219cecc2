import { expect } from 'vitest';
import { floatsOf } from '../../casino/deal.mjs';
import { INSTANT_GAMES } from '../../casino/instant-games.mjs';
import { BETS } from '../../casino/player.mjs';
import { expectSession, safeTiles, testAtTable } from './at-table.ts';

const DICE = { amount: 1, ...BETS.dice[1] };

const test = await testAtTable();

async function expectMatch(table, hash: string, rounds: number) {
  await table.reveal();
  return expectSession(table, hash, { verdict: 'match', rounds });
}

test('another tab', async ({ table }) => {
  const hash = await table.begin();
  const second = await table.sit();
  for (let turn = 0; turn < 4; turn++) {
    await table.player.betMany('dice', 2);
    await second.bet('limbo');
  }
  await expectMatch(table, hash, 12);
});

test('two mirrors', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 5);
  await (await table.sit({ host: 'stake.bet' })).betMany('dice', 5);
  await expectMatch(table, hash, 10);
});

test('another device', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 10);
  for (let bet = 0; bet < 7; bet++) table.account.bet('dice', DICE);
  await table.player.betMany('dice', 10);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 20, findings: ['nonce-gap'] });
  expect((await table.recheck(hash)).counts.match).toBe(20);
});

test('another device between one-mine boards', async ({ table }) => {
  const hash = await table.begin();
  for (let turn = 0; turn < 3; turn++) {
    await table.player.bet('mines', { minesCount: 1 });
    for (let bet = 0; bet < 20; bet++) table.account.bet('dice', DICE);
  }
  const { id } = await table.player.bet('mines', { minesCount: 1 });
  await table.reveal(id);
  await expectSession(table, hash, { verdict: 'warning', rounds: 4, findings: ['nonce-gap'] });
});

test('a rotation made elsewhere', async ({ table }) => {
  const first = await table.begin();
  const early = await table.player.betMany('dice', 8);
  table.account.rotate('from my phone');
  const second = table.account.hash;
  await table.player.betMany('dice', 6);
  await table.reveal();
  await table.player.openBet(early);
  await expectSession(table, first, { verdict: 'match', rounds: 8 });
  await expectSession(table, second, { verdict: 'warning', rounds: 6, findings: ['pair-changed-unasked'] });
  await table.witness.send('that-was-me', { session: `${second}@stake` });
  await expectSession(table, second, { verdict: 'match', rounds: 6 });
});

test('a reload in mid-round', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 2);
  await table.player.click('#mines [data-testid="bet-button"]');
  const [first, second] = safeTiles(table);
  await table.player.click(`[data-game-tile-index="${first}"]`);
  await table.player.reload();
  await table.player.playMines([second]);
  await table.player.betMany('dice', 2);
  await expectMatch(table, hash, 5);
});

test('recording that begins in mid-session', async ({ table }) => {
  for (let bet = 0; bet < 40; bet++) table.account.bet('dice', DICE);
  const { hash } = table.account;
  await table.readFairness(await table.sit());
  await table.player.betMany('dice', 5);
  await expectMatch(table, hash, 5);
});

test('replies out of order', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('out-of-order');
  await table.player.betMany('plinko', 30, { together: 5 });
  await expectMatch(table, hash, 30);
});

test('replies repeated over the socket', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('echo-bets');
  for (const game of ['dice', 'mines', 'limbo', 'keno', 'dice']) await table.player.bet(game);
  await expectMatch(table, hash, 5);
});

test('a refused bet', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  expect(await table.player.bet('dice', { amount: 1e9 })).toEqual({ error: 'Your balance is too low.' });
  await table.player.betMany('dice', 3);
  await expectMatch(table, hash, 6);
});

test('other players’ bets in a feed and in a dialog', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('public-feed');
  await table.player.betMany('dice', 4);
  const stranger = table.casino.account('stranger');
  const [theirs] = stranger.bets.keys();
  await table.player.openBet(theirs);
  stranger.rotate('theirs');
  await table.player.openBet(theirs);
  await table.player.closeDialog();
  await table.player.betMany('dice', 4);
  await expectMatch(table, hash, 8);
  expect(await table.witness.sessions()).toHaveLength(1);
});

test('two accounts', async ({ table }) => {
  const hash = await table.begin();
  const other = await table.sit({ host: 'stake.bet', name: 'second-account' });
  await table.changeSeed('my other seed', other);
  const otherHash = table.casino.account('second-account').hash;
  await other.betMany('dice', 3);
  await table.player.betMany('dice', 4);
  const last = await other.betMany('dice', 3);
  await expectMatch(table, hash, 4);
  await table.changeSeed('afterwards', other);
  await other.openBet(last);
  await expectSession(table, otherHash, { verdict: 'match', rounds: 6 });
});

test('a next hash that changes on every request', async ({ table }) => {
  await table.sit();
  await table.switchOn('restless-next-hash');
  await table.readFairness();
  await table.readFairness();
  const hash = await table.begin();
  await table.player.betMany('dice', 4);
  await table.readFairness();
  await expectMatch(table, hash, 4);
});

test('a round that the site settles later, unseen', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  await table.player.click('#mines [data-testid="bet-button"]');
  await table.player.click(`[data-game-tile-index="${safeTiles(table)[0]}"]`);
  await table.player.betMany('dice', 3);
  await table.player.page.close();
  table.account.step('mines', 'cashout');
  await table.sit();
  await table.reveal();
  await expectSession(table, hash, { verdict: 'incomplete', rounds: 7 });
});

test('32-bit multipliers and tiny stakes', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('float32');
  await table.player.betMany('dice', 10, { target: 33.33, amount: 0.00002175 });
  await table.player.betMany('mines', 10, { fields: [1, 2, 3], amount: 0.1 });
  await table.player.betMany('dice', 5, { amount: 0 });
  await expectMatch(table, hash, 25);
});

test('a published variant of the formula', async ({ table }) => {
  const { account } = table;
  const resultAt = (nonce: number, ...quirks: string[]) =>
    INSTANT_GAMES.limbo(floatsOf({ ...account.pair, nonce }), {}, new Set(quirks)).state.result;
  // The formulas differ in about three rounds of a thousand, so recording begins just before one.
  const differsAt = (nonce: number) => resultAt(nonce) !== resultAt(nonce, 'documented-limbo');
  while (!differsAt(account.pair.nonce + 5)) account.bet('dice', DICE);
  const { hash } = account;
  await table.readFairness(await table.sit());
  await table.switchOn('documented-limbo');
  await table.player.betMany('limbo', 10);
  expect((await expectMatch(table, hash, 10)).findings).toContain('method-variant');
});

test('every other game is recorded and matches', async ({ table }) => {
  const hash = await table.begin();
  const games = ['wheel', 'roulette', 'hilo', 'blackjack', 'baccarat', 'dragonTower'];
  for (const game of [...games, ...games, ...games, ...games]) await table.player.bet(game);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'match', rounds: 24 });
});

test('a game with no known method is counted, and leaves the session incomplete', async ({ table }) => {
  const hash = await table.begin();
  for (const game of ['dice', 'pinball', 'dice', 'pinball', 'dice']) await table.player.bet(game);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'incomplete', rounds: 5 });
  expect(await table.recheck(hash)).toMatchObject({ status: 3, counts: { match: 3, unchecked: 2 } });
});
