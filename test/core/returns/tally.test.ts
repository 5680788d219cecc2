import { describe, expect, test } from 'vitest';
import { gapCosts } from '../../../src/core/returns/report.ts';
import { rulesFor, SITE_RULES } from '../../../src/sites/rules.ts';
import { codesOf, firstOf, kenoBet, returnsOf } from './tallied.ts';

const BELOW = ['return-below-claim'];
const BOTH = ['edge-every-step', 'return-below-claim'];
const atStake = { rules: SITE_RULES.stake };

const dice = (more, target = 50) => ({
  game: 'dice',
  params: { target, condition: 'under' },
  amount: '1.00',
  ...more,
});
const mines = (picks, more, count = 3) => ({
  game: 'mines',
  params: { mines: count, picks: firstOf(picks) },
  amount: '1.00',
  ...more,
});
const drop = (slot, pay, more = {}) => ({
  game: 'plinko',
  params: { rows: 8, risk: 'low' },
  outcome: { slot },
  amount: '1.00',
  payout: pay.toFixed(2),
  multiplier: String(pay),
  ...more,
});
const STAKE_LOW = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6];
const FORTUNEJACK_LOW = [5.5, 1.8, 1.1, 1, 0.5, 1, 1.1, 1.8, 5.5];

describe('a threshold', () => {
  test('costs its gap over the bets that lost too, in each currency', () => {
    const report = returnsOf(
      [
        dice({ payout: '0', amount: '10', currency: 'USD' }),
        dice({ payout: '1.90', currency: 'usd' }),
        dice({ payout: '0', amount: '0.5', currency: 'btc' }),
      ],
      '99',
    );
    expect(report.findings).toMatchObject([{ count: 3, data: { percent: 95, points: 4, claim: '99' } }]);
    expect(gapCosts(report.findings[0].data)).toEqual([
      { currency: 'usd', staked: '11', amount: '0.44' },
      { currency: 'btc', staked: '0.5', amount: '0.02' },
    ]);
  });

  test('is shown without a claim, and accuses no one', () => {
    expect(returnsOf([dice({ payout: '1.90' })])).toEqual({
      returns: [{ game: 'dice', lowest: 95, highest: 95, bets: 1, basis: 'seen' }],
      findings: [],
    });
  });

  test.each([
    ['a payout cut to the cent', dice({ amount: '0.03', payout: '0.05' })],
    ['a payout in whole satoshi', dice({ amount: '10', payout: '19', currency: 'sat' })],
    ['the highest payout', dice({ amount: '5200', payout: '10000', multiplier: '1.98' })],
    ['the highest payout, with no multiplier', dice({ amount: '5000', payout: '25000' }, 10)],
    ['the highest profit', dice({ amount: '317.50', payout: '10317.50' }, 1)],
    ['the highest multiplier', dice({ payout: '5000', multiplier: '5000' }, 0.01)],
    ['a prize for what we take to be a loss', dice({ payout: '1.10', outcome: { roll: 70 } }, 10)],
    ['a bet that was read by a guess', dice({ payout: '1.50', readByGuess: true })],
  ])('is not lowered by %s', (_, bet) => {
    expect(codesOf(returnsOf([bet, bet], '99'))).toEqual([]);
  });

  test.each([
    ['a round payout that is no limit', dice({ amount: '1000', payout: '1600', multiplier: '1.6' }), 80],
    ['a multiplier of 100', dice({ payout: '100', multiplier: '100' }, 0.95), 95],
  ])('is lowered by %s', (_, bet, percent) => {
    expect(returnsOf([bet], '99').findings).toMatchObject([{ data: { percent } }]);
  });

  test('in a file that gives the profit as the payout accuses no one', () => {
    const [even, rare] = [dice({ payout: '0.98' }), dice({ payout: '8.90' }, 10)];
    expect(returnsOf([rare, even], '99')).toEqual({ returns: [], findings: [] });
    expect(codesOf(returnsOf([rare], '99'))).toEqual(BELOW);
    const stated = { ...rare, multiplier: '9.9' };
    expect(returnsOf([stated, stated], '99')).toMatchObject({ returns: [{ lowest: 99 }], findings: [] });
  });

  test('of a dice that goes up to 9,999 has no return', () => {
    const under = dice({ payout: '100', outcome: { roll: 12 } }, 99);
    const over = dice({ payout: '1.01', params: { target: 99, condition: 'over' }, outcome: { roll: 5000 } });
    for (const bet of [under, over]) expect(returnsOf([bet], '99').returns).toEqual([]);
  });

  test('takes one short payout for a fault, and two for the price', () => {
    const [full, short] = ['1.98', '1.80'].map((payout) => dice({ payout, multiplier: '1.98' }));
    expect(returnsOf([full, short, full], '99')).toMatchObject({
      returns: [{ lowest: 99, bets: 3 }],
      findings: [],
    });
    expect(codesOf(returnsOf([full, short, short], '99'))).toEqual(BELOW);
  });

  test('sees a lower payout under a multiplier that it has seen before', () => {
    const [full, short] = ['1.98000000', '1.90000000'].map((payout) =>
      dice({ payout, multiplier: '1.98000000' }),
    );
    expect(returnsOf([full, full, short, short, short, full], '99').findings).toMatchObject([
      { count: 3, data: { percent: 95 } },
    ]);
  });

  test('that is guessed at accuses no one over a profit, a target on another scale or a tie of whole rolls', () => {
    for (const bet of [
      dice({ payout: '8.90', outcome: { roll: 7.25 } }, 10),
      dice({ payout: '1.98' }, 0.5),
      dice({ payout: '1.94', outcome: { roll: 7 } }),
    ]) {
      expect(codesOf(returnsOf([bet], '99', { isGuessed: true }))).toEqual([]);
    }
    expect(
      codesOf(returnsOf([dice({ payout: '9.50', outcome: { roll: 7.25 } }, 10)], '99', { isGuessed: true })),
    ).toEqual(BELOW);
  });

  test('of limbo is held to its formula only once a result has shown that', () => {
    const { digest, numbers, draw } = SITE_RULES.stake.games.limbo.variants[0].spec({});
    const rules = rulesFor('x.example', {
      published: false,
      games: { limbo: { digest, numbers, draw: { ...draw, edge: 4 } } },
    });
    const win = {
      game: 'limbo',
      params: { target: 2 },
      outcome: { result: 3.1 },
      amount: '1',
      payout: '2.00',
    };
    expect(returnsOf([win], '99').returns).toEqual([]);
    expect(returnsOf([win], '99', { rules })).toMatchObject({
      returns: [{ lowest: 96, basis: 'rules' }],
      findings: [],
    });
    expect(codesOf(returnsOf([{ ...win, context: { isReplayed: true } }], '99', { rules }))).toEqual(BELOW);
  });

  test("from a site's rule alone is shown, and held against no claim", () => {
    const report = returnsOf([dice({ payout: '0' })], '99.9', atStake);
    expect(report).toMatchObject({ returns: [{ lowest: 98.99, basis: 'rules' }], findings: [] });
    expect(report.returns[0].meetsClaim).toBeUndefined();
  });

  test('is summed up alike past the number of terms that are kept', () => {
    const bets = firstOf(26_000).map((at) => ({
      game: 'limbo',
      params: { target: 2 + at / 100, edge: 3 },
      multiplier: String(2 + at / 100),
      amount: '1',
    }));
    const { returns, findings } = returnsOf(bets, '99');
    expect(returns).toMatchObject([{ lowest: 97, highest: 97, bets: 26_000 }]);
    expect(findings).toMatchObject([{ count: 26_000, data: { amount: '520' } }]);
  });
});

test('figures that mean nothing give no return', () => {
  const limbo = { game: 'limbo', params: { target: 2, edge: 500 }, amount: '1', payout: '2' };
  const bets = [
    limbo,
    mines(2, { steps: ['9e999', '9e999'] }, 30),
    mines(1, { steps: ['9e999'], params: { mines: 30 } }),
  ];
  expect(returnsOf(bets, '99', { rules: SITE_RULES.duel })).toEqual({ returns: [], findings: [] });
});

test('a finding names each of its games, and a period only if every bet has a time', () => {
  const [roll, pick] = [dice({ payout: '1.90', at: 5 }), mines(1, { payout: '1.10', at: 9 })];
  const dataOf = (bets) => returnsOf(bets, '99').findings[0].data;
  expect(dataOf([roll, pick])).toMatchObject({ game: 'dice', otherGames: 'mines', from: 5, to: 9 });
  expect(dataOf([{ ...roll, at: undefined }, pick])).not.toHaveProperty('to');
});

describe('a ladder', () => {
  test('gives both findings one figure for a payout that was cut', () => {
    const bet = {
      game: 'tower',
      params: { difficulty: 'easy', picks: [0, 0, 0] },
      amount: '0.33',
      payout: '0.95',
    };
    const { findings } = returnsOf([{ ...bet, multiplier: '2.89' }], '95', {
      rules: SITE_RULES['500casino'],
    });
    expect(findings.map(({ data }) => data.percent)).toEqual([85.74, 85.74]);
  });

  test.each([
    ['one short step', mines(4, { steps: ['1.1250', '1.2857', '1.4786', '1.6000'] }), BELOW],
    [
      'steps that are listed before the edge',
      mines(2, { steps: ['1.1364', '1.2987'], payout: '1.2857' }),
      [],
    ],
    ['an offer that stops rising', mines(4, { steps: ['4.95', '29.7', '123.45', '123.45'] }, 20), []],
    [
      'the highest multiplier',
      mines(4, { steps: ['4.95', '29.7', '227.7', '1000'], multiplier: '1000' }, 20),
      [],
    ],
    ['a stake that was given back', mines(2, { payout: '1.00' }), []],
    ['a larger board', mines(1, { payout: '1.08', outcome: { mines: [9, 30, 33] } }), []],
  ])('does not fall by %s', (_, bet, codes) => {
    expect(codesOf(returnsOf([bet], '99'))).toEqual(codes);
  });

  test('that returns 98.01% at every step has one edge, though that is 99% twice', () => {
    const [second, third] = [mines(2, { payout: '1.27285714' }), mines(3, { payout: '1.46378571' })];
    expect(codesOf(returnsOf([second], '99'))).toEqual(BOTH);
    expect(codesOf(returnsOf([second, third], '99'))).toEqual(BELOW);
  });

  test('on show falls before anyone has climbed it, at no cost', () => {
    const bet = {
      game: 'tower',
      params: { difficulty: 'medium', picks: [0] },
      amount: '1000',
      payout: '1900',
      ladder: ['1900', '3610', '6859'],
    };
    const { findings } = returnsOf([bet]);
    expect(findings).toMatchObject([
      { code: 'edge-every-step', data: { first: 95, step: 3, percent: 85.74 } },
    ]);
    expect(gapCosts(findings[0].data)).toEqual([]);
  });

  test('of a tower without rules is the kindest that its rows allow', () => {
    const tower = (payout, rows) => ({
      game: 'tower',
      params: { difficulty: 'easy', picks: [rows[0][0]] },
      outcome: { rows },
      amount: '1',
      payout,
    });
    expect(returnsOf([tower('1.2375', [[0]])]).returns[0].lowest).toBe(99);
    expect(returnsOf([tower('1.485', [[1, 3]])]).returns[0].lowest).toBe(99);
    expect(returnsOf([tower('1.20', [[0, 1, 3]])]).returns[0].lowest).toBe(90);
  });

  test('of hilo is not accused for counting an ace high', () => {
    // A seven, and then a ten: 8 ranks of 13 are no lower with an ace high, and 7 with an ace low.
    const bet = {
      game: 'hilo',
      params: { startCard: 20, moves: ['higher-equal'] },
      outcome: { cards: [32] },
      multiplier: '1.60875',
    };
    expect(returnsOf([bet], '99')).toMatchObject({ returns: [{ lowest: 99 }], findings: [] });
  });
});

describe('a table', () => {
  const shown = (pays, source = 'reply', at = 1) => ({ context: { table: { pays, source, at } }, at });

  test('gets the rounding of the claim', () => {
    const bets = [drop(4, 0.5, shown(STAKE_LOW))];
    expect(returnsOf(bets, '99')).toMatchObject({
      returns: [{ lowest: 98.98, meetsClaim: true }],
      findings: [],
    });
    expect(codesOf(returnsOf(bets, '99.1'))).toEqual(BELOW);
    const padded = { percent: '99.00', source: 'label' };
    expect(codesOf(returnsOf([{ ...bets[0], context: { ...bets[0].context, claim: padded } }]))).toEqual([]);
  });

  test('that is known in part is a finding only when all of its range is below the claim', () => {
    const half = FORTUNEJACK_LOW.slice(0, 5).map((pay, slot) => drop(slot, pay));
    expect(returnsOf(half.slice(1), '99')).toMatchObject({
      returns: [{ lowest: 92.73, highest: 100, isRange: true }],
      findings: [],
    });
    expect(returnsOf(half, '99').findings).toMatchObject([{ data: { percent: 97.03 } }]);
    const keno = [
      [0, '0'],
      [1, '0'],
      [3, '4'],
    ].map(([hits, multiplier]) => ({ ...kenoBet(3, hits), multiplier }));
    expect(returnsOf(keno, '99').findings).toMatchObject([{ data: { percent: 59.51, isAtMost: true } }]);
  });

  test('is learnt from the round payouts of a round stake', () => {
    const bets = FORTUNEJACK_LOW.map((pay, slot) =>
      drop(slot, pay, { amount: '1000', payout: (pay * 1000).toFixed(2), multiplier: undefined }),
    );
    expect(returnsOf(bets, '99').findings).toMatchObject([{ data: { percent: 97.03 } }]);
  });

  test('that changes is noted with its date', () => {
    const { returns, findings } = returnsOf(
      [drop(4, 0.5, shown(STAKE_LOW)), drop(4, 0.5, shown(FORTUNEJACK_LOW, 'reply', 7))],
      '99',
    );
    expect(returns[0].tables[0]).toMatchObject({ lowest: 97.03, changedAt: 7, before: { lowest: 98.98 } });
    expect(findings).toMatchObject([{ count: 1, data: { from: 7 } }]);
  });

  test('that the player pasted for another risk is left aside', () => {
    expect(returnsOf([drop(4, 0.2, shown(STAKE_LOW, 'player'))], '99')).toMatchObject({
      returns: [{ isRange: true }],
      findings: [],
    });
  });

  test("of a site's rules accuses only the bets of its time", () => {
    const at = (day) =>
      returnsOf([drop(4, 0.5, { at: Date.parse(day) })], '99', { rules: SITE_RULES.fortunejack });
    expect(codesOf(at('2026-11-24T23:00Z'))).toEqual(BELOW);
    expect(at('2026-12-24')).toMatchObject({ returns: [{ isRange: true }], findings: [] });
    expect(codesOf(returnsOf([drop(4, 0.5)], '99', { rules: SITE_RULES.fortunejack }))).toEqual([]);
  });

  test('shows a shaved slot from its first bet, unless another was paid in full', () => {
    const shaved = drop(4, 0.4, { context: { isShortPaid: true } });
    expect(returnsOf([drop(3, 1), shaved], '99', atStake).findings).toMatchObject([
      { data: { percent: 96.25 } },
    ]);
    expect(codesOf(returnsOf([drop(4, 0.5), shaved], '99', atStake))).toEqual([]);
  });

  test('of keno that is guessed at waits until a smaller board is ruled out', () => {
    const table = shown([0, 3.56]);
    expect(returnsOf([{ ...kenoBet(1, 0), ...table }], '99', { isGuessed: true }).returns).toEqual([]);
    const high = { ...kenoBet(1, 0), params: { picks: [38] }, ...table };
    expect(codesOf(returnsOf([high], '99', { isGuessed: true }))).toEqual(BELOW);
    // On a board of 36 this would return 107.8%.
    const generous = { ...kenoBet(1, 0), ...shown([0, 3.88]) };
    expect(returnsOf([generous], '99', { isGuessed: true }).findings).toMatchObject([
      { data: { percent: 97 } },
    ]);
  });

  test('is not put together from bets whose risk is not known', () => {
    const bet = (hits, multiplier) => ({ ...kenoBet(1, hits), params: { picks: [1] }, multiplier });
    expect(codesOf(returnsOf([bet(0, '0'), bet(1, '1.85'), bet(0, '0.7')], '99'))).toEqual([]);
  });
});
