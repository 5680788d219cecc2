import { expect, it } from 'vitest';
import { checkResult } from '../../../src/core/checks/result.ts';
import { rulesFor, SITE_RULES } from '../../../src/sites/rules.ts';

const TRIALS = 4000;

it.each([
  ['stake', 'mines', { mines: 1 }, { mines: [7] }, 1 / 25],
  ['stake', 'mines', { mines: 3 }, { safe: [0, 1, 1] }, (22 / 25) * (21 / 24)],
  ['stake', 'mines', { mines: 3 }, { safe: [0], hit: [9] }, (22 / 25) * (3 / 24)],
  ['stake', 'mines', { mines: 20 }, { safe: [99] }, 1],
  ['stake', 'plinko', { rows: 8 }, { slot: 4 }, 70 / 256],
  ['stake', 'plinko', { rows: 4 }, { path: 'LRRL' }, 1 / 16],
  ['stake', 'wheel', { segments: 10 }, { segment: 0 }, 1 / 10],
  ['stake', 'roulette', {}, { pocket: 36 }, 1 / 37],
  ['stake', 'hilo', {}, { cards: [0] }, 1 / 52],
  ['stake', 'blackjack', {}, { hands: [[3], [4]] }, 2 / 52 ** 2],
  ['stake', 'blackjack', {}, { hands: [[3], [3]] }, 1 / 52 ** 2],
  ['stake', 'video-poker', {}, { hands: [[3, 4]] }, 2 / (52 * 51)],
  ['stake', 'tower', { difficulty: 'easy' }, { rows: [[0], [0, 1, 2]] }, 3 / 16],
  ['stake', 'dice', {}, { roll: 50 }, 1 / 10001],
  ['shuffle', 'limbo', {}, { result: 1 }, 1 - 0.99 / 1.01],
  ['shuffle', 'limbo', {}, { result: 1.01 }, 0.99 / 1.01 - 0.99 / 1.02],
  ['stake', 'limbo', {}, { result: 0.99 }],
  ['bcgame', 'limbo', {}, { result: 1 }],
  ['bcgame', 'mines', { mines: 1 }, { mines: [7] }],
  ['bcgame', 'mines', { mines: 2 }, { mines: [7, 2] }],
  ['cryptogames', 'mines', { mines: 1 }, { mines: [0] }],
  ['cryptogames', 'mines', { mines: 24 }, { safe: [24] }],
  ['liqd', 'mines', { mines: 12 }, { safe: [0, 25] }, 13 / 25],
])('%s %s %j: luck bounds how often %j fits an unrelated round', (site, game, params, shown, exact) => {
  const rule = SITE_RULES[site].games[game];
  const bound = rule.luck(params, shown);
  let fits = 0;
  for (let nonce = 0; nonce < TRIALS; nonce++) {
    if (
      checkResult(rule, { serverSeed: 'c0ffee', clientSeed: `client ${nonce}`, nonce }, params, shown)
        .state === 'match'
    )
      fits++;
  }
  expect(fits).toBeLessThanOrEqual(TRIALS * bound + 4 * Math.sqrt(TRIALS * bound) + 1);
  if (exact) expect(bound / exact).toSatisfy((ratio) => ratio > 1 - 1e-12 && ratio < 1.001);
});

it.each([
  [1, 1 - 0.99 / 1.005],
  [2, 0.99 / 1.995 - 0.99 / 2.005],
])(
  'a limbo result of %d, rounded to the nearest, has the luck of the half steps around it',
  (result, exact) => {
    const limbo = {
      digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}' },
      numbers: { digits: 8, reduce: 'scale' },
      draw: { kind: 'limbo', formula: 'complement', edge: 1, places: 2, nearest: true },
    };
    const rule = rulesFor('casino.test', { published: false, games: { limbo } }).games.limbo;
    expect(rule.luck({}, { result }) / exact).toSatisfy((ratio) => ratio >= 1 && ratio < 1.001);
  },
);
