import { expect } from 'vitest';
import { FINDING_LEVELS } from '../../src/core/verdict.ts';
import { floatsOf } from '../casino/deal.mjs';
import { BETS } from '../casino/player.mjs';
import { STEPPED_GAMES } from '../casino/stepped-games.mjs';
import { Switches } from '../casino/switches.mjs';
import { safeTiles, testAtTable } from './table/at-table.ts';

const test = await testAtTable();

/** The verdict, and the findings that are more than notes. */
async function judged({ rig }, hash: string) {
  const { verdict, report } = await rig.session(hash);
  const findings = report.findings.filter(({ code }) => FINDING_LEVELS[code] !== 'note');
  return { verdict, findings: findings.map(({ code }) => code), matches: report.counts.match };
}

async function expectMatch(table, hash: string) {
  const matches = [...table.account.bets.values()].filter(({ pair }) => pair.hash === hash).length;
  await table.reveal();
  expect(await judged(table, hash)).toEqual({ verdict: 'match', findings: [], matches });
}

async function expectNoAccusation({ rig }) {
  expect((await rig.sessions()).filter(({ verdict }) => verdict === 'mismatch')).toEqual([]);
}

/** The round that the next bet will be dealt. */
function peek({ account: { pair } }, game: string) {
  return STEPPED_GAMES[game](floatsOf({ ...pair, nonce: pair.nonce + 1 }), BETS[game][1], new Switches());
}

for (const game of Object.keys(BETS).filter((name) => name !== 'pinball')) {
  test(`${game} matches, won and lost`, async ({ table }) => {
    const hash = await table.begin();
    const isWin = new Set();
    while (isWin.size < 2) isWin.add((await table.player.bet(game)).payout > 1);
    await expectMatch(table, hash);
  });
}

test('two dice match', async ({ table }) => {
  const hash = await table.begin();
  await table.player.rollDice();
  await table.player.rollDice();
  await expectMatch(table, hash);
});

test('roulette matches with a chip on every place, each of another size', async ({ table }) => {
  const hash = await table.begin();
  let size = 0;
  const chips = (kind, places) => places.map((place) => ({ value: kind + place, amount: ++size / 100 }));
  const request = {
    numbers: chips('number', [...Array(37).keys()]),
    colors: chips('color', ['Red', 'Black']),
    parities: chips('parity', ['Even', 'Odd']),
    ranges: chips('range', ['0112', '1324', '2536', '0118', '1936']),
    rows: chips('row', [1, 2, 3]),
  };
  for (let spin = 0; spin < 12; spin++) await table.player.call('roulette/bet', request);
  await expectMatch(table, hash);
});

for (const stakes of [{ banker: 1 }, { tie: 0.3 }, { player: 2, banker: 0.5, tie: 0.1 }]) {
  test(`baccarat matches with stakes on ${Object.keys(stakes).join(', ')}`, async ({ table }) => {
    const hash = await table.begin();
    const results = new Set();
    const request = { player: 0, banker: 0, tie: 0, ...stakes };
    while (results.size < 3) results.add((await table.player.call('baccarat/bet', request)).state.result);
    await expectMatch(table, hash);
  });
}

test('blackjack matches when doubled, and with a natural on either side', async ({ table }) => {
  const hash = await table.begin();
  const wanted = new Set(['dealt 0', 'dealt 2.5', 'doubled 0', 'doubled 2']);
  while (wanted.size > 0) {
    const dealt = await table.player.call('blackjack/bet', { amount: 1 });
    const last = dealt.active ? await table.player.call('blackjack/next', { action: 'double' }) : dealt;
    wanted.delete(`${dealt.active ? 'doubled' : 'dealt'} ${last.payoutMultiplier}`);
  }
  await expectMatch(table, hash);
});

test('hilo matches with each guess, won and lost', async ({ table }) => {
  const hash = await table.begin();
  for (const guess of ['higher', 'lower', 'higherEqual', 'lowerEqual', 'equal']) {
    for (const rank of ['2', 'Q', undefined]) {
      const next = peek(table, 'hilo');
      next.next({ guess: 'skip' });
      // With no rank named, the start card is as high as the card to come.
      const startCard = { rank: rank ?? next.state.rounds[0].card.rank, suit: 'C' };
      await table.player.call('hilo/bet', { amount: 1, startCard });
      let bet = await table.player.call('hilo/next', { guess });
      if (bet.error) bet = await table.player.call('hilo/next', { guess: 'skip' });
      if (bet.active) await table.player.call('hilo/cashout');
    }
  }
  await expectMatch(table, hash);
});

test('a refused pick, and refusals that would win only by luck', async ({ table }) => {
  const hash = await table.begin();
  for (let turn = 0; turn < 15; turn++) {
    await table.player.bet('dice', { amount: 1e9 });
    await table.player.bet('dice');
  }
  await table.player.call('mines/bet', { amount: 1, minesCount: 3 });
  const [tile] = safeTiles(table);
  await table.player.call('mines/next', { fields: [tile] });
  expect(await table.player.call('mines/next', { fields: [tile] })).toEqual({ error: 'That tile is open.' });
  await table.player.call('mines/cashout');
  await expectMatch(table, hash);
});

test('a rotation that is taken, answered with 502 and tried again', async ({ table }) => {
  const first = await table.begin();
  const early = await table.player.betMany('dice', 4);
  await table.switchOn('rotation-502');
  await table.player.openFairness();
  await table.player.changeSeed('second');
  await table.player.changeSeed('second');
  await table.player.closeDialog();
  const { hash } = table.account;
  await table.player.betMany('dice', 4);
  await table.reveal();
  await table.player.openBet(early);
  expect(await judged(table, first)).toEqual({ verdict: 'match', findings: [], matches: 4 });
  // The hash that the second try made active was never shown beforehand.
  expect(await judged(table, hash)).toEqual({
    verdict: 'warning',
    findings: ['late-commitment'],
    matches: 4,
  });
  await expectNoAccusation(table);
});

test('a rotation that is taken, answered with 502 and left at that', async ({ table }) => {
  await table.begin();
  await table.player.betMany('dice', 4);
  await table.switchOn('rotation-502');
  await table.changeSeed('second');
  await table.readFairness();
  await table.player.betMany('dice', 4);
  await expectMatch(table, table.account.hash);
  await expectNoAccusation(table);
});

test('a bet that is taken and answered with 502', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 4);
  await table.switchOn('bet-502');
  expect(await table.player.bet('dice')).toEqual({ error: 'The answer was lost (error 502).' });
  await table.player.betMany('dice', 4);
  await table.reveal();
  expect(await judged(table, hash)).toMatchObject({
    verdict: 'warning',
    findings: expect.toSatisfy((codes) =>
      codes.every((code) => ['unanswered-bet', 'nonce-gap'].includes(code)),
    ),
    matches: 8,
  });
});

test('a seed changed during a pause, and again after it', async ({ table }) => {
  await table.begin();
  await table.player.betMany('dice', 4);
  await table.rig.pause('stake');
  await table.changeSeed('while paused');
  await table.readFairness();
  await table.rig.resume('stake');
  await table.changeSeed('after the pause');
  await table.player.betMany('dice', 4);
  await expectMatch(table, table.account.hash);
  await expectNoAccusation(table);
});

test('a pause is named as the cause of its gap', async ({ table }) => {
  const hash = await table.begin();
  await table.player.betMany('dice', 4);
  await table.rig.pause('stake');
  await table.player.betMany('dice', 3);
  await table.rig.resume('stake');
  await table.player.betMany('dice', 4);
  await table.reveal();
  expect(await judged(table, hash)).toEqual({ verdict: 'warning', findings: ['nonce-gap'], matches: 8 });
  const { report } = await table.rig.session(hash);
  expect(report.findings[0].data).toEqual({ missing: 3, cause: 'paused' });
  expect(report.unrecorded).toMatchObject([{ reason: 'paused' }]);
});

const RESUMED = {
  async 'its bet’s reply was lost'(table) {
    await table.switchOn('bet-502');
    await table.player.click('#mines [data-testid="bet-button"]');
  },
  async 'a pick’s reply was lost'(table) {
    await table.player.click('#mines [data-testid="bet-button"]');
    await table.switchOn('bet-502');
    await table.player.click(`[data-game-tile-index="${safeTiles(table).at(-1)}"]`);
  },
  async 'it began on another device'(table) {
    table.account.bet('mines', { amount: 1, minesCount: 3 });
    table.account.step('mines', 'next', { fields: [safeTiles(table).at(-1)] });
    await table.player.reload();
  },
};

for (const [cause, begin] of Object.entries(RESUMED)) {
  for (const before of [0, 3]) {
    test(`a mines round is resumed after ${before} rolls: ${cause}`, async ({ table }) => {
      const hash = await table.begin();
      for (let roll = 0; roll < before; roll++) await table.player.bet('dice');
      await begin(table);
      await table.player.playMines(safeTiles(table).slice(0, 2));
      await table.player.betMany('dice', 3);
      await expectMatch(table, hash);
    });
  }
}

test('“That was me” clears a change of seeds made on another device, in the evidence too', async ({
  table,
}) => {
  await table.begin();
  const early = await table.player.betMany('dice', 4);
  table.account.rotate('from my phone');
  const { hash } = table.account;
  await table.player.betMany('dice', 6);
  await table.reveal();
  await table.player.openBet(early);
  expect(await judged(table, hash)).toEqual({
    verdict: 'warning',
    findings: ['pair-changed-unasked'],
    matches: 6,
  });
  await table.rig.ask('that-was-me', { session: (await table.rig.session(hash)).key });
  expect(await judged(table, hash)).toEqual({ verdict: 'match', findings: [], matches: 6 });
  expect(await table.rig.recheck(hash)).toMatchObject({
    claimHolds: true,
    result: { report: { verdict: 'match' } },
  });
});

test('“That was me” clears nothing else', async ({ table }) => {
  await table.begin();
  await table.player.betMany('dice', 4);
  table.account.rotate('from my phone');
  const { hash } = table.account;
  await table.readFairness();
  await table.switchOn('shrink-stake');
  await table.player.betMany('dice', 10);
  await table.reveal();
  expect((await judged(table, hash)).findings).toEqual(['terms-differ', 'pair-changed-unasked']);
  await table.rig.ask('that-was-me', { session: (await table.rig.session(hash)).key });
  expect(await judged(table, hash)).toMatchObject({ verdict: 'warning', findings: ['terms-differ'] });
});
