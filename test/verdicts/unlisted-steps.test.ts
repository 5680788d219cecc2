// One round for each bet at an unlisted site, whatever its requests are called.
import { describe, expect, test } from 'vitest';
import { Visit } from '../sites/generic/visit.ts';
import { UnlistedSite } from './unlisted-site.ts';

type Call = [path: string, request: unknown, reply: unknown];

/** The last that was recorded of each round. */
function roundsOf(...calls: Call[]) {
  const visit = Visit.committed();
  for (const call of calls) visit.post(...call);
  return [...new Map(visit.all('round').map((round) => [round.id, round])).values()];
}

const id = 'a1b2c3d4';
const GAMES: Record<string, [game: string, payout: string | undefined, ...calls: Call[]]> = {
  'a flip after its start': [
    'coinflip',
    '4',
    ['/coin-flip/start', { bet: 2 }, { gameId: id }],
    ['/coin-flip/flip', { gameId: id, side: 'heads' }, { result: 'heads', payout: 4 }],
  ],
  'a flip that names no round': [
    'coinflip',
    '4',
    ['/coin/start', { bet: 2 }, { ok: true }],
    ['/coin/flip', { side: 'heads' }, { result: 'heads', payout: 4 }],
  ],
  'a flip at a site with one game': [
    'unknown',
    '4',
    ['/api/start', { bet: 2 }, { ok: true }],
    ['/api/events', { page: 'home' }, { ok: true }],
    ['/api/flip', { side: 'heads' }, { result: 'heads', payout: 4 }],
  ],
  'a flip that brings the stake': [
    'coinflip',
    '4',
    ['/coinflip/start', {}, { gameId: id }],
    ['/coinflip/flip', { gameId: id, bet: 2 }, { result: 'heads', payout: 4 }],
  ],
  'a spin that repeats the stake': [
    'wheel',
    '0',
    ['/wheel/start', { bet: 2 }, { roundId: id }],
    ['/wheel/spin', { roundId: id, bet: 2 }, { segment: 3, payout: 0 }],
  ],
  'a tower whose tiles are placed': [
    'tower',
    '0',
    ['/towers/start', { bet: 2 }, { gameId: id, gameState: 'playing' }],
    ['/towers/place', { gameId: id, tileIndex: 1 }, { gameState: 'playing', isSafe: true }],
    ['/towers/place', { gameId: id, tileIndex: 0 }, { gameState: 'lost', isSafe: false, payout: 0 }],
  ],
  'a hilo that gets a second id when it is settled': [
    'hilo',
    '3',
    ['/hi-lo/start', { bet: 2 }, { gameId: id, status: 'active', payout: 0 }],
    ['/hi-lo/action', { action: 'higher' }, { gameId: id, status: 'active', payout: 0 }],
    ['/hi-lo/cashout', {}, { gameId: id, rollId: 'R77', status: 'cashed', payout: 3 }],
  ],
  'a blackjack hand': [
    'blackjack',
    '4',
    ['/blackjack/bet', { betAmount: 2 }, { data: { id, active: true, betAmount: 2 } }],
    ['/blackjack/play', { action: 'noInsurance' }, { data: { id, active: true, betAmount: 2 } }],
    ['/blackjack/next', { action: 'stand' }, { data: { id, active: false, payout: 4 } }],
  ],
  'a double that names its stake': [
    'blackjack',
    '8',
    ['/blackjack/deal', { bet: 2 }, { status: 'playing' }],
    ['/blackjack/double', { amount: 2 }, { status: 'finished', payout: 8 }],
  ],
  'a start that is the whole round': ['plinko', '0', ['/plinko/start', { bet: 2 }, { slot: 4, payout: 0 }]],
  'a crash in one request': ['crash', '0', ['/crash/play', { bet: 2 }, { crashPoint: 1.1, winAmount: 0 }]],
  'a deal and a draw': [
    'video-poker',
    '2',
    ['/videopoker/deal', { bet: 2 }, { gameId: id, hand: [1, 2, 3, 4, 5] }],
    ['/videopoker/draw', { gameId: id, hold: [0] }, { hand: [1, 6, 7, 8, 9], payout: 2 }],
  ],
  'a crash that is polled': [
    'crash',
    '0',
    ['/crash/start', { bet: 2 }, { gameId: id }],
    ['/crash/status', { gameId: id }, { status: 'running', multiplier: 1.2 }],
    ['/crash/status', { gameId: id }, { status: 'crashed', crashPoint: 1.31, payout: 0 }],
  ],
  'a game of the site’s own': ['twist', '0', ['/games/play', { game: 'twist', bet: 2 }, { payout: 0 }]],
  'a game of the site’s own, in steps': [
    'stairs',
    '3',
    ['/api/stairs/start', { bet: 2 }, { sessionId: id }],
    ['/api/stairs/cashout', { sessionId: id }, { payout: 3 }],
  ],
  'chips on a table': [
    'roulette',
    '0',
    ['/roulette/spin', { bets: [{ amount: 1.5 }, { amount: 0.5 }] }, { winningNumber: 3, payout: 0 }],
  ],
};

describe.each(Object.entries(GAMES))('%s', (_, [game, payout, ...calls]) => {
  test('is one round, with its stake and its end', () => {
    const again: Call[] = JSON.parse(JSON.stringify(calls).replaceAll(id, 'e5f6a7b8'));
    const rounds = roundsOf(...calls, ...again).map(({ game, amount, payout, open }) => [
      game,
      amount,
      payout,
      open,
    ]);
    expect(rounds).toEqual(Array(2).fill([game, '2', payout, undefined]));
  });
});

test.each(['/bet/autobet/start', '/rain/start'])('%s is no bet', (path) => {
  expect(roundsOf([path, { amount: 2 }, { success: true, id: 7 }])).toEqual([]);
});

describe('after a reload', () => {
  test('a pick called play-round belongs to the round that was open', async () => {
    const site = await UnlistedSite.open();
    const mines = site.mines();
    const [first, second] = [...Array(25).keys()].filter((tile) => !mines.includes(tile));
    const going = { data: { id, active: true, betAmount: 1, state: { mines: null, minesCount: 3 } } };
    await site.tab.call('POST /mines/start', { betAmount: 1, minesCount: 3 }, going);
    await site.tab.call('POST /mines/play-round', { selectedTileIndex: first }, going);
    await site.reload();
    await site.tab.call('POST /mines/play-round', { selectedTileIndex: second }, going);
    await site.tab.call(
      'POST /mines/cash-out',
      {},
      { data: { id, active: false, payout: 1.2, state: { mines } } },
    );
    const { verdict, rounds } = await site.finish();
    expect([verdict, rounds.length]).toEqual(['match', 1]);
  });

  test('a flip belongs to the start that it names', async () => {
    const site = await UnlistedSite.open({});
    await site.tab.call('POST /coinflip/start', { bet: 2 }, { gameId: id });
    await site.reload();
    await site.tab.call('POST /coinflip/flip', { gameId: id }, { result: 'heads', payout: 4 });
    expect((await site.finish()).report.rounds).toBe(1);
  });
});

describe('an id', () => {
  test('under data.id is the bet’s', () => {
    expect(roundsOf(['/dice/bet', { bet: 1 }, { data: { id: 17, result: 5, payout: 0 } }])[0].id).toBe('17');
  });

  test.each([
    ['a call', { id: 12_345_678, bet: 1 }, { id: 12_345_678, roll: 5, payout: 0 }],
    ['a message', { bet: 1 }, { id: 1, roll: 5, payout: 0 }],
    ['the player', { bet: 1 }, { roll: 5, payout: 0, user: { id: 12_345_678 } }],
  ])('of %s merges no bets', (_, request, reply) => {
    expect(roundsOf(['/dice/bet', request, reply], ['/dice/bet', request, reply])).toHaveLength(2);
  });
});

test.each([
  ['as the site counts it', { betRaw: '250000000', payoutRaw: '500000000' }, '250000000', '500000000'],
  ['in coins, if the site gives both', { betRaw: '250000000', bet: 2.5, payoutRaw: '500000000' }, '2.5', '5'],
  ['in coins, by its balance', { balanceRaw: '700000000', balance: 7, payout: 5 }, '2.5', '5'],
  ['without a payout in another unit', { payout: 5 }, '250000000', undefined],
])('a stake in betRaw is read %s', (_, reply, amount, payout) => {
  const [round] = roundsOf(['/games/play', { game: 'dice', betRaw: '250000000' }, { roll: 5, ...reply }]);
  expect([round.amount, round.sent?.amount, round.payout]).toEqual([amount, amount, payout]);
});
