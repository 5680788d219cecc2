import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AmountColumn } from '../../../src/core/audit/columns/amounts.ts';
import { LosingRuns } from '../../../src/core/books/losing-runs.ts';
import { Sum } from '../../../src/core/money.ts';

test('amounts of up to 30 digits are kept and summed with no digit lost', () => {
  const amount = fc.oneof(
    fc.stringMatching(/^\d{1,12}(\.\d{1,18})?$/),
    fc.stringMatching(/^\d{1,7}\.\d{1,8}$/),
    fc.double({ min: 1e-12, max: 1e20, noNaN: true }).map(String),
  );
  const property = fc.property(fc.array(amount, { maxLength: 200, size: 'max' }), (amounts) => {
    const [column, sum] = [new AmountColumn(), new Sum()];
    for (const [round, text] of amounts.entries()) column.set(round, text);
    for (const round of amounts.keys()) sum.add(column.exact(round));
    expect(amounts.map((_, round) => column.text(round))).toEqual(amounts.map((text) => Big(text).toFixed()));
    expect(sum.text()).toBe(amounts.reduce((all, text) => all.plus(text), Big(0)).toFixed());
  });
  fc.assert(property, { seed: 13, numRuns: 60 });
});

test.each([
  // The mean waits for so many tails in a row: 2^(n+1) - 2.
  ['WLLLWLL', 0.5, { length: 3, oneIn: 14 }],
  ['LLLLLWL', 0.5, { length: 5, oneIn: 62 }],
  // Two throws of a die that are not a six: 6/5 + 36/25.
  ['LWLLW', 1 / 6, { length: 2, oneIn: 2.6 }],
  ['LL?LW', 0.5, { length: 2, oneIn: 6 }],
  ['WW', 0.5, undefined],
])('the longest run of %s', (bets, chance, run) => {
  const runs = new LosingRuns();
  for (const bet of bets)
    runs.add(
      bet === '?' ? undefined : { unit: 'bets', trials: 1, wins: Number(bet === 'W'), expectedWins: chance },
      0,
    );
  expect(runs.longest()?.run).toEqual(run);
});
