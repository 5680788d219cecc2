import { expect } from 'vitest';
import { expectMismatchedRounds, expectSession, safeTiles, testAtTable } from './at-table.ts';

const test = await testAtTable();

async function rollUntilSpent({ account, player }, cheat: string) {
  account.switches.add(cheat);
  while (account.switches.has(cheat)) await player.bet('dice');
  return account.bets.size - 1;
}

test('one altered round of each game', async ({ table }) => {
  const hash = await table.begin();
  const games = [
    'limbo',
    'keno',
    'plinko',
    'wheel',
    'roulette',
    'hilo',
    'blackjack',
    'baccarat',
    'dragonTower',
  ];
  for (const game of games) {
    await table.player.betMany('dice', 3);
    await table.switchOn('alter-result');
    await table.player.bet(game);
  }
  await table.player.betMany('dice', 3);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 39, findings: ['outcome-mismatch'] });
  await expectMismatchedRounds(
    table,
    hash,
    games.map((_, index) => index * 4 + 3),
  );
});

test('a bet dealt from another seed that has its own hash', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 3);
  await table.switchOn('swap-pair');
  const { id } = await table.player.bet('dice');
  await table.player.betMany('dice', 3);
  await table.reveal(id);
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 7, findings: ['seed-mismatch'] });
});

test('a win paid 3% short', async ({ table }) => {
  const hash = await table.begin();
  const rigged = await rollUntilSpent(table, 'pay-short');
  await table.player.betMany('dice', 5);
  await table.reveal();
  await expectSession(table, hash, {
    verdict: 'mismatch',
    rounds: rigged + 6,
    findings: ['payout-mismatch'],
  });
  await expectMismatchedRounds(table, hash, [rigged]);
});

test('the edge taken at every step, before any reveal', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('edge-every-step');
  await table.player.click('#mines [data-testid="bet-button"]');
  await table.player.playMines(safeTiles(table).slice(0, 4));
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 1, findings: ['payout-mismatch'] });
});

test('a broken next-hash promise, before any round', async ({ table }) => {
  await table.sit();
  await table.switchOn('break-next-hash');
  const hash = await table.begin();
  const row = await table.witness.waitForSession(hash, { verdict: 'mismatch', rounds: 0 });
  expect(row.findings).toContain('next-hash-broken');
});

test('a look-alike client seed', async ({ table }) => {
  await table.sit();
  await table.switchOn('look-alike-seed');
  const hash = await table.begin('lucky Otter');
  await table.player.betMany('dice', 3);
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 3, findings: ['client-seed-changed'] });
});

test('a client seed that is accepted and never used', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('ignore-client-seed');
  await table.player.betMany('dice', 6);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 6, findings: ['outcome-mismatch'] });
});

test('one nonce for two bets', async ({ table }) => {
  const hash = await table.begin();
  const first = await table.player.betMany('dice', 3);
  await table.switchOn('reuse-nonce');
  const second = await table.player.betMany('dice', 1);
  for (const id of [first, second]) await table.player.openBet(id);
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 4, findings: ['nonce-reused'] });
});

test('winning nonces skipped', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('skip-wins');
  await table.player.betMany('dice', 60);
  await table.reveal();
  await expectSession(table, hash, {
    verdict: 'warning',
    rounds: 60,
    findings: ['nonce-gap', 'skipped-wins'],
  });
});

test('winning nonces skipped, and hidden from the counter', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('skip-wins-unseen');
  await table.player.betMany('dice', 30);
  await table.changeSeed('afterwards');
  await table.player.ask('unhash', hash);
  await expectSession(table, hash, { verdict: 'mismatch', rounds: 30, findings: ['outcome-mismatch'] });
});

test('a win whose answer is dropped', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 5);
  const answered = await rollUntilSpent(table, 'drop-win');
  await table.player.betMany('dice', 5);
  await table.reveal();
  await table.witness.waitForSession(hash, {
    verdict: 'warning',
    rounds: answered + 5,
    findings: ['unanswered-bet'],
  });
});

test('a seed given away early waits, hidden, until its pair is retired', async ({ table }) => {
  const hash = await table.begin();
  const { serverSeed } = table.account.pair;
  await table.switchOn('expose-seed');
  await table.player.openBet(await table.player.betMany('dice', 3));
  await table.player.closeDialog();
  await table.player.betMany('dice', 3);
  await expectSession(table, hash, { verdict: 'waiting', rounds: 6, findings: ['seed-exposed-early'] });
  expect(await table.evidence(hash)).not.toContain(serverSeed);

  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 6, findings: ['seed-exposed-early'] });
});

test('a hash shown only after the client seed', async ({ table }) => {
  await table.sit();
  await table.switchOn('hide-next-hash');
  const hash = await table.begin();
  await table.player.betMany('dice', 4);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 4, findings: ['late-commitment'] });
});

test('a hash first seen after play', async ({ table }) => {
  const player = await table.sit();
  const { hash } = table.account;
  await player.betMany('dice', 6);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 6, findings: ['no-prior-commitment'] });
});

test('a board on screen that is not the reply’s', async ({ table }) => {
  const hash = await table.begin();
  await table.switchOn('draw-other-board');
  await table.player.playMines([0, 1]);
  await expectSession(table, hash, { verdict: 'waiting', rounds: 1, findings: ['screen-differs'] });
  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 1, findings: ['screen-differs'] });
});

test('a hash on screen that is not the reply’s', async ({ table }) => {
  const player = await table.sit();
  const { hash } = table.account;
  await table.switchOn('draw-other-hash');
  await player.openFairness();
  const shown = [...hash].reverse().join('');
  await expect.poll(() => table.storedText()).toContain(shown);
  await player.closeDialog();
  await player.betMany('dice', 4);
  await table.reveal();
  await expectSession(table, hash, { verdict: 'warning', rounds: 4, findings: ['screen-differs'] });
});
