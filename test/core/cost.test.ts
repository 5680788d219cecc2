import { expect, test } from 'vitest';
import { costOf } from '../../src/core/cost.ts';
import { rulesFor } from '../../src/sites/rules.ts';

test("a reply that names a higher edge than the site's does not lower its own debt", () => {
  const bet = { game: 'dice', params: { target: 50, condition: 'over' }, amount: '10' };
  const params = { target: 80, condition: 'over', edge: 50 };
  const play = { ...bet, params, outcome: { roll: 70 }, payout: '0' };
  // 10 × 0.99 × 10,001 ÷ 5,000, at Duel's highest edge.
  expect(costOf(rulesFor('duel').games.dice, { play, state: 'match', change: 'target', bet }).owed).toBe(
    '19.80198',
  );
});
