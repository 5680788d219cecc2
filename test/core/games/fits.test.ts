import { describe, expect, it } from 'vitest';
import { limbo } from '../../../src/core/games/limbo.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';

const { games } = SITE_RULES.stake;
const SEEDS = { serverSeed: 'server seed', clientSeed: 'client seed', nonce: 1 };
const SETTINGS = { mines: 3, rows: 8, segments: 10, difficulty: 'medium', tileCount: 1, moles: 3 };

const DEALT = {
  mines: { mines: [18, 15, 5] },
  plinko: { path: 'LRRLLLLR', slot: 3 },
  blackjack: { cards: [4, 9, 4, 51] },
  tower: {
    rows: [
      [0, 2],
      [1, 2],
      [1, 0],
    ],
  },
  limbo: { result: 4.39 },
  keno: { drawn: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
};

it.each([
  ['mines', { mines: [5, 18, 15] }, true],
  ['mines', { mines: [5, 18] }, false],
  ['mines', { mines: [5, 18, 18] }, false],
  ['mines', { mines: [5, 18, 15, 15] }, false],
  ['mines', { safe: [0, 1], hit: [15] }, true],
  ['mines', { safe: [0, 5] }, false],
  ['mines', { hit: [0] }, false],
  ['mines', { mines: [5, 18, 15], safe: [5] }, false],
  ['mines', { mines: [5, 18, 15], hit: [6] }, false],
  ['mines', { mines: [], safe: [0] }, true],
  ['keno', { drawn: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1] }, true],
  ['keno', { drawn: [1, 2, 3] }, false],
  ['plinko', { slot: 3 }, true],
  ['plinko', { path: 'RRRLLLLL' }, false],
  ['plinko', { path: 'LRRLLLLR', slot: 4 }, false],
  ['blackjack', { cards: [4, 9] }, true],
  ['blackjack', { cards: [9, 4] }, false],
  ['blackjack', { cards: [4, 9, 4, 51, 0] }, false],
  ['blackjack', { hands: [[9, 4], [4]] }, true],
  ['blackjack', { hands: [[9, 4], [9]] }, false],
  ['blackjack', { hands: [[51, 4]] }, false],
  ['tower', { rows: [[2, 0], [], [1]] }, true],
  ['tower', { rows: [[2, 2]] }, false],
  ['tower', { rows: [[0, 2], [0]] }, false],
  ['tower', { rows: [[], [], [], [0]] }, false],
  ['limbo', { result: 4.39 }, true],
  ['limbo', { result: 4.399871 }, true],
  ['limbo', { result: Math.fround(4.39) }, true],
  ['limbo', { result: 4.4 }, false],
  ['limbo', { result: 4.389 }, false],
])('%s: %j fits is %s', (game, shown, fits) => {
  expect(games[game].fits(DEALT[game], shown, SETTINGS)).toBe(fits);
});

it.each(Object.keys(games))('%s: an outcome that shows nothing never fits, and has a luck of 1', (game) => {
  const rule = games[game];
  const dealt = rule.variants[0].deal(SEEDS, SETTINGS);
  const foreign = rule.result === 'roll' ? { pocket: 1 } : { roll: 1 };
  for (const shown of [
    {},
    foreign,
    { mines: [], safe: [], hit: [], drawn: [], cards: [], hands: [[]], rows: [[]] },
  ]) {
    expect([rule.shows(shown), rule.fits(dealt, shown, SETTINGS), rule.luck(SETTINGS, shown)]).toEqual([
      false,
      false,
      1,
    ]);
  }
  expect(rule.fits({}, dealt, SETTINGS)).toBe(false);
});

it.each([
  ['mines', { mines: 0 }, 'mines'],
  ['mines', { mines: 3, tiles: 1e9 }, 'tiles'],
  ['plinko', { rows: 1e9 }, 'rows'],
  ['wheel', {}, 'segments'],
  ['tower', { difficulty: 'constructor' }, 'difficulty'],
])('%s refuses to deal %j', (game, params, setting) => {
  expect(games[game].problem(params)).toBe(setting);
  expect(() => games[game].variants[0].deal(SEEDS, params)).toThrow(setting);
});

describe('limbo on the edge of a cent', () => {
  const { draw } = games.limbo.variants[0].spec({});
  const dealAt = (step) => limbo.deal({ float: () => step / 2 ** 24 }, draw);
  const orders = [
    (n) => (2 ** 24 / n) * 0.99 * 100,
    (n) => ((2 ** 24 * 0.99) / n) * 100,
    (n) => (2 ** 24 * 99) / n,
  ];

  it('accepts what floating point gives in any order of multiplying', () => {
    const exactDivisors = [1, 3, 9, 11, 33, 99].flatMap((odd) =>
      Array.from({ length: 17 }, (_, power) => odd * 2 ** power),
    );
    for (const n of exactDivisors) {
      for (const order of orders)
        expect(limbo.fits(dealAt(n - 1), { result: Math.floor(order(n)) / 100 }, draw)).toBe(true);
    }
  });

  it('accepts a result below 1 as it is or raised to 1', () => {
    const fitting = [0.98, 0.99, 0.990001, 1, 1.01].filter((result) =>
      limbo.fits(dealAt(2 ** 24 - 20), { result }, draw),
    );
    expect(fitting).toEqual([0.99, 0.990001, 1]);
  });
});
