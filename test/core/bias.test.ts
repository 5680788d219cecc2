import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { biasOf } from '../../src/core/bias/bias-of.ts';
import { ruleFromSpec } from '../../src/core/schemes/method-choice.ts';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { biasDetail } from '../../src/words/bias.ts';

const digest = { hash: 'sha256', key: '{server}', message: '{client}:{nonce}:{cursor}' };
const FLOATS = { digits: 8, reduce: 'scale' };
const sample = (by, more = {}) => ({ kind: 'sample', by, first: 0, ...more });
const biasWith = (game, numbers, draw, params = {}) =>
  biasOf(ruleFromSpec(game, { digest, numbers, draw }), game, params);

/** Every value of a read, counted by the result that it gives. */
function counted(values, resultOf) {
  const counts = new Map();
  for (let value = 0; value < values; value++)
    counts.set(resultOf(value), (counts.get(resultOf(value)) ?? 0) + 1);
  const all = [...counts.values()];
  const likelier = Math.max(...all);
  const favoured = all.filter((count) => count === likelier).length;
  return {
    kind: 'remainder',
    range: all.length,
    favoured,
    likelier,
    others: Math.min(...all),
    outOf: values,
  };
}

const ROLL = { kind: 'roll', range: 10_000, divisor: 100 };

it.each([
  ['dice', { digits: 4, reduce: 'modulo' }, ROLL, counted(65_536, (value) => value % 10_000)],
  ['dice', { digits: 4, reduce: 'scale' }, ROLL, counted(65_536, (value) => Math.floor(value / 6.5536))],
  ['roulette', { digits: 2, reduce: 'modulo' }, { kind: 'each' }, counted(256, (value) => value % 37)],
])('counts what is left over where %s reads few values', (game, numbers, draw, expected) => {
  expect(biasWith(game, numbers, draw)).toEqual({ game, ...expected });
});

it("follows a round's own settings", () => {
  const rule = ruleFromSpec('wheel', {
    digest,
    numbers: { digits: 2, reduce: 'modulo' },
    draw: { kind: 'each' },
  });
  for (const segments of [10, 50])
    expect(biasOf(rule, 'wheel', { segments })).toMatchObject(counted(256, (value) => value % segments));
});

it.each([
  ['rejects what is left over', 'dice', { digits: 5, reduce: 'modulo', rejectFrom: 1e6 }, ROLL, {}],
  ['reads many values', 'dice', { digits: 8, reduce: 'modulo' }, ROLL, {}],
  ['halves a byte', 'plinko', { digits: 2, reduce: 'modulo' }, { kind: 'each' }, { rows: 8 }],
  ['swaps two columns by one float', 'tower', FLOATS, sample('swap-by-one'), { difficulty: 'hard' }],
  ['lacks a setting', 'mines', { digits: 2, reduce: 'modulo' }, sample('remove'), {}],
])('finds none where a method %s', (_, game, numbers, draw, params) => {
  expect(biasWith(game, numbers, draw, params)).toBeUndefined();
});

it('gives the table of chances of a shuffle by one float', () => {
  // Floats to 1/3 give 1 2 0, to 1/2 give 2 0 1, to 2/3 give 0 2 1, and the rest 0 1 2.
  const bias = biasWith('tower', FLOATS, sample('swap-by-one'), { difficulty: 'expert' });
  expect(bias).toEqual({ kind: 'places', game: 'tower', highest: 50, lowest: 16.67 });
});

it('gives the lead of the first tile in a sort by bytes', () => {
  const bias = biasWith('mines', { digits: 2, reduce: 'scale' }, sample('sort'), { mines: 1 });
  // The first tile wins every tie and the last none: Σ (k ÷ 256)^24 ÷ 256, for k from 1 to 256 and from 0 to 255.
  // By Euler and Maclaurin that is 1/25 ± 1/512 + 2/256².
  expect(bias).toEqual({ kind: 'first-place', game: 'mines', highest: 4.2, lowest: 3.81 });
});

it('measures how one sort by rotated keys keeps neighbours together', () => {
  const draw = sample('rotate-sort', { once: 'sha512' });
  const bias = biasWith('video-poker', FLOATS, draw);
  const deals = 4000;
  let together = 0;
  for (let deal = 0; deal < deals; deal++) {
    const key = createHash('sha512').update(`${deal}`).digest('hex');
    const keyed = Array.from({ length: 52 }, (_, card) => [key.slice(card), card]);
    const [[, first], [, second]] = keyed.sort(([a], [b]) => (a < b ? -1 : 1));
    together += Number(Math.abs(first - second) === 1);
  }
  expect(bias).toMatchObject({ kind: 'neighbours', even: 3.85 });
  expect(Math.abs(bias.chance - (100 * together) / deals)).toBeLessThan(1.5);
  expect(biasDetail(bias)).toMatch(/about [78]% of the time\. A fair shuffle gives 4%/);
});

it('knows of a bias in two listed rules, with the settings that their forms start with', () => {
  const biased = Object.values(SITE_RULES).flatMap(({ id, games }) =>
    Object.entries(games).flatMap(([game, rule]) => {
      const params = Object.fromEntries(rule.settings.map(({ name, initial }) => [name, initial]));
      return biasOf(rule, game, params) ? `${id} ${game}` : [];
    }),
  );
  expect(biased).toEqual(['cryptogames mines', 'bcgame video-poker']);
});

it("weighs Winna's table of chances against a falling ball, as paulocentr/winnacom did", () => {
  const params = { rows: 8, risk: 'low' };
  const biasIn = (version) => biasOf(SITE_RULES.winna.games.plinko, 'plinko', { ...params, version });
  const size = { slot: 0, oneIn: Math.round(1 / 0.0019762983), fairOneIn: 256 };
  expect(biasIn('uneven-table')).toMatchObject({ ...size, dealtReturn: 98, fairReturn: 98.98 });
  expect([biasIn('even-table'), biasIn('each-row')]).toEqual([undefined, undefined]);
});
