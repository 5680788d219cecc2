import { describe, expect, test } from 'vitest';
import { expectClean, UnlistedSite } from './unlisted-site.ts';

const BETS = 8;
const BET = { amount: 2, currency: 'btc', target: 40, condition: 'under' };
const honestly = (roll, bet) => ({ betId: `b${bet}`, ...BET, roll, payout: roll < 40 ? 4.95 : 0 });

async function play(
  request,
  replyTo,
  { route = 'POST /api/dice/bet', deal = 'roll', setup = undefined } = {},
) {
  const site = await UnlistedSite.open(setup);
  for (let bet = 0; bet < BETS; bet++) await site.tab.call(route, request, replyTo(site[deal](), bet));
  return site;
}

describe('honest dice match', () => {
  const paid = (isWin, prize = 4.95) => (isWin ? prize : 0);
  test.for([
    ['with every term repeated', BET, honestly],
    ['with no payout ever stated', BET, (roll) => ({ roll })],
    ['with a net profit', BET, (roll) => ({ roll, profit: roll < 40 ? 2.95 : -2 })],
    ['with a payout only on a win', BET, (roll) => (roll < 40 ? { roll, winAmount: 4.95 } : { roll })],
    ['with a payout that is a multiplier', { ...BET, payout: 2.475 }, (roll) => ({ roll, payout: 2.475 })],
    [
      'with a multiplier for the payout of a large stake',
      { ...BET, amount: 5000 },
      (roll) => ({ roll, payout: 2.475 }),
    ],
    ['with the stake in cents', BET, (roll) => ({ roll, amount: 200, payout: paid(roll < 40, 495) })],
    [
      'with the stake sent in cents',
      { ...BET, amount: 200 },
      (roll) => ({ roll, bet: 2, payout: paid(roll < 40) }),
    ],
    ['with an amount that is the prize', BET, (roll) => ({ roll, amount: roll < 40 ? 1.2 : 0 })],
    ['with the target back in hundredths', BET, (roll) => ({ roll, target: 4000, payout: paid(roll < 40) })],
    [
      'with the target sent in hundredths',
      { ...BET, target: 4000 },
      (roll) => ({ roll, payout: paid(roll < 40) }),
    ],
    ['with the roll called the target', BET, (roll) => ({ roll, target: roll, payout: paid(roll < 40) })],
    [
      'with a currency that comes back as a number',
      BET,
      (roll) => ({ roll, currency: 3, payout: paid(roll < 40) }),
    ],
    [
      'with a currency under another name',
      { ...BET, currency: 'gold' },
      (roll) => ({ roll, currency: 'GC' }),
    ],
    ['with a game that is over', BET, (roll) => ({ roll, isOver: true, payout: paid(roll < 40) })],
    [
      'with other amounts and currencies beside the bet',
      BET,
      (roll, bet) => ({
        wallet: { amount: 1.5, currency: 'eth' },
        jackpot: { payout: 0 },
        data: honestly(roll, bet),
      }),
    ],
    [
      'with a chance, and the target that follows from it',
      { bet: 2, winChance: 40, isOver: true },
      (roll) => ({ roll, target: 59.99, payout: paid(roll > 59.99) }),
    ],
    [
      'on a range',
      { bet: 2, above: 20, below: 60 },
      (roll) => ({ roll, payout: paid(roll > 20 && roll < 60) }),
    ],
  ])('%s', async ([, request, replyTo]) => {
    expectClean(await (await play(request, replyTo)).finish(), BETS);
  });

  test('with the roll in hundredths and the target in percent', async () => {
    const digest = { hash: 'sha256', key: '{server}', message: '{client}:{nonce}:{cursor}' };
    const dice = {
      digest,
      numbers: { digits: 8, reduce: 'scale' },
      draw: { kind: 'roll', range: 10_001, divisor: 1 },
    };
    const replyTo = (roll) => ({ roll: Math.round(roll * 100), payout: paid(roll > 40) });
    const setup = { method: { published: true, games: { dice } } };
    expectClean(await (await play({ ...BET, condition: 'over' }, replyTo, { setup })).finish(), BETS);
  });

  test.for([['gameId'], ['roundId']])(
    'with a constant %s, across a reload and a second tab',
    async ([key]) => {
      const site = await UnlistedSite.open();
      const bet = (tab) =>
        tab.call('POST /api/dice/bet', { amount: 1 }, { [key]: 'table-1', roll: site.roll() });
      await bet(site.tab);
      await site.reload();
      await bet(site.tab);
      await bet(await site.openTab());
      await bet(site.tab);
      expectClean(await site.finish(), 4);
    },
  );
});

describe('a cheat at dice is not green', () => {
  const onWins = (change) => (roll, bet) => ({ ...honestly(roll, bet), ...(roll < 40 && change) });
  test.for([
    ['another target', { target: 1, payout: 0 }, 'target'],
    ['another direction', { condition: 'above', payout: 0 }, 'condition'],
    ['a shrunk stake', { amount: 0.5, payout: 1.2375 }, 'amount'],
    ['a stake shrunk to a tenth', { amount: 0.2, payout: 0.495 }, 'amount'],
    ['another currency', { currency: 'DOGE' }, 'currency'],
    ['a win that pays 0', { payout: 0 }, 'payout'],
    ['a nudged target that pays 0', { target: 39.9998, payout: 0 }, 'payout'],
  ])('%s', async ([, change, field]) => {
    const { verdict, report } = await (await play(BET, onWins(change))).finish();
    expect(verdict).toBe('warning');
    expect(report.findings).toContainEqual(
      expect.objectContaining({ code: 'terms-differ', data: expect.objectContaining({ field }) }),
    );
  });

  test.for([
    ['a target and a flag', { bet: 1, target: 60, rollOver: true }],
    ['a chance and a flag', { betAmount: '1', chance: 40, under: false }],
    ['a chance and a side', { stake: 1, win_chance: '40', side: 'HIGH' }],
    ['a bound', { wager: 1, rollOver: 60 }],
    ['a form', 'amount=1&threshold=60&direction=roll_over'],
  ])('a win that pays 0, where the bet is %s', async ([, request]) => {
    expect((await (await play(request, (roll) => ({ roll, payout: 0 }))).finish()).findings).toContain(
      'terms-differ',
    );
  });

  test('a win whose profit is minus the stake', async () => {
    expect((await (await play(BET, (roll) => ({ roll, profit: -2 }))).finish()).findings).toContain(
      'terms-differ',
    );
  });

  test.for([
    ['a payout left out', { payout: undefined }, 'payout-not-seen'],
    ['a bet left active', { active: true }, 'end-not-seen'],
    ['a reply with no result', { roll: undefined, payout: 0 }, 'outcome-not-seen'],
  ])('%s', async ([, change, state]) => {
    const { verdict, rounds } = await (await play(BET, onWins(change))).finish();
    expect(verdict).not.toBe('match');
    expect(rounds).toContainEqual(expect.objectContaining({ verdict: 'unchecked', state }));
  });

  test.for([
    ['its id', {}],
    ['no id', { betId: undefined }],
  ])('a win answered with an earlier loss, with %s', async ([, change]) => {
    const loss = { ...honestly(77.77, 99), ...change };
    const site = await UnlistedSite.open();
    while (site.nextRoll < 40)
      await site.tab.call('POST /api/dice/bet', BET, honestly(site.roll(), site.house.bets));
    loss.roll = site.roll();
    await site.tab.call('POST /api/dice/bet', BET, loss);
    site.roll();
    await site.tab.call('POST /api/dice/bet', BET, loss);
    for (const bet of [101, 102]) await site.tab.call('POST /api/dice/bet', BET, honestly(site.roll(), bet));
    const { verdict, findings } = await site.finish();
    expect(verdict).not.toBe('match');
    expect(findings.includes('bet-unaccounted')).toBe(loss.betId !== undefined);
  });
});

describe('limbo', () => {
  const options = { route: 'POST /api/limbo', deal: 'limbo' };
  test.for([['target'], ['targetMultiplier'], ['payout']])(
    'by %s matches only while wins are paid',
    async ([key]) => {
      const request = { amount: 1, [key]: 1.5 };
      const honest = await play(request, (result) => ({ result, profit: result >= 1.5 ? 0.5 : -1 }), options);
      expectClean(await honest.finish(), BETS);
      const unpaid = await play(request, (result) => ({ result, profit: -1 }), options);
      expect((await unpaid.finish()).findings).toContain('terms-differ');
    },
  );
});

describe('refusals', () => {
  const error = { error: 'Try again' };
  const TRANSPORTS = [
    [
      'an HTTP status',
      (tab, bet, reply) => tab.call('POST /api/dice/bet', bet, reply ?? error, reply ? 200 : 429),
    ],
    ['an error in a reply', (tab, bet, reply) => tab.call('POST /api/dice/bet', bet, reply ?? error)],
    [
      'a socket',
      async ({ socket }, bet, reply) => {
        await socket.send(`42${JSON.stringify(['dice:bet', bet])}`);
        await socket.receive(`42${JSON.stringify(reply ? ['dice:result', reply] : ['error', error])}`);
      },
    ],
  ];

  /** A refused bet keeps its nonce, which the player then spends on the other side. */
  async function refuse(send, isRefused) {
    const site = await UnlistedSite.open();
    for (let bet = 0; bet < 30; bet++) {
      const terms = { ...BET };
      if (isRefused(site.nextRoll, bet)) {
        await send(site.tab, terms);
        terms.condition = 'over';
      }
      const roll = site.roll();
      const isWin = terms.condition === 'over' ? roll > 40 : roll < 40;
      await send(site.tab, terms, { roll, payout: isWin ? 4 : 0 });
    }
    return site.finish();
  }

  test.for(TRANSPORTS)('of just the wins, by %s, are told', async ([, send]) => {
    expect((await refuse(send, (roll) => roll < 40)).findings).toContain('refused-wins');
  });

  test.for(TRANSPORTS)('of every third bet, by %s, are not', async ([, send]) => {
    expectClean(await refuse(send, (_, bet) => bet % 3 === 0), 30);
  });

  test('and lost bets are not recorded before the player confirms', async () => {
    const site = await UnlistedSite.open({ confirmed: false });
    await site.tab.call('POST /api/dice/bet', BET, error, 400);
    await site.tab.send('POST /api/dice/bet', BET).lose();
    await site.tab.send('POST /api/seeds/rotate', {}).lose();
    await site.tab.socket.send({ type: 'bet', ...BET });
    await site.rig.advance(16_000);
    expect(await site.disk()).not.toMatch(/unanswered/);
  });
});

test('replies to two bets that are out on one socket are not held to the wrong terms', async () => {
  const site = await UnlistedSite.open();
  const { socket } = site.tab;
  for (let pair = 0; pair < 3; pair++) {
    for (const target of [10, 90]) await socket.send({ type: 'dice', ...BET, target });
    for (const target of [10, 90]) {
      const roll = site.roll();
      await socket.receive({ type: 'result', target, roll, payout: roll < target ? 2.2 : 0 });
    }
  }
  expectClean(await site.finish(), 6);
});
