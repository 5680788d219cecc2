import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overUnder, withinRange } from '../../../src/core/games/dice.ts';
import { reachTarget } from '../../../src/core/games/limbo.ts';

test('a wager is priced by its own settings, also when one object is changed between rounds', () => {
  const [dice, limbo] = [overUnder({ rolls: 10_000, pricedOn: 10_000 }), reachTarget('result')];
  const change = fc.oneof(
    fc.record({ target: fc.constantFrom(20, 40) }),
    fc.record({ condition: fc.constantFrom('over', 'under') }),
    fc.record({ lower: fc.constantFrom(10, 20) }),
    fc.record({ upper: fc.constantFrom(50, 90) }),
    fc.record({ inverted: fc.boolean() }),
    fc.record({ edge: fc.constantFrom(1, 2) }),
  );
  const bet = { target: 20, condition: 'over', lower: 10, upper: 50, inverted: false, edge: 1 };
  const property = fc.property(change, (changed) => {
    const { target, condition, lower, upper, inverted, edge } = Object.assign(bet, changed);
    expect(dice.winChance(bet, edge)).toBeCloseTo((condition === 'under' ? target : 99.99 - target) / 100, 9);
    expect(withinRange.winChance(bet, edge)).toBeCloseTo(
      (inverted ? 100 - upper + lower : upper - lower) / 100,
      9,
    );
    expect(limbo.winChance(bet, edge)).toBeCloseTo((1 - edge / 100) / target, 9);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
