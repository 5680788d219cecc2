import { expect, test } from 'vitest';
import { chanceOfAtLeast } from '../../src/core/chance.ts';

test('is exact for trials of unequal chance', () => {
  expect(chanceOfAtLeast(1, [0.5, 0.1])).toBeCloseTo(1 - 0.5 * 0.9, 12);
  expect(chanceOfAtLeast(8, Array(10).fill(0.5))).toBeCloseTo((45 + 10 + 1) / 1024, 12);
});

test('never understates the chance in a long run', () => {
  // 5,200 heads in 10,000 tosses lie four standard deviations out: about 3.3 in 100,000.
  const bound = chanceOfAtLeast(5200, Array(10_000).fill(0.5));
  expect(bound).toBeGreaterThan(3.3e-5);
  expect(bound).toBeLessThan(1e-3);
  expect(chanceOfAtLeast(4900, Array(10_000).fill(0.5))).toBe(1);
});
