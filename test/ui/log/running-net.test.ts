import { expect, test } from 'vitest';
import { NO_TOTALS } from '../../../src/core/books/lines.ts';
import { runningNet } from '../../../src/ui/log/overview/running-net.ts';

const line = (day: string, hour: number, figures = {}) => ({
  ...{ ...NO_TOTALS, day, hour, game: 'dice', currency: 'usdt' },
  ...{ match: 10, staked: '10', paid: '8', ...figures },
});

test('the net runs in the order of play, past rounds that have no amounts', () => {
  const course = runningNet([
    line('2026-03-02', 9, { paid: '30' }),
    line('2026-03-01', 10, { match: 12, unpriced: 2 }),
    line('2026-03-01', 9, { paid: '0' }),
    line('2026-03-01', 9, { game: 'limbo' }),
    line('2026-03-01', 11, { unpriced: 10, staked: '0', paid: '0' }),
  ]);
  expect(course.map(({ rounds, net }) => [rounds, net])).toEqual([
    [0, 0],
    [20, -12],
    [30, -14],
    [40, 6],
  ]);
});

test('a long period has few points, and still ends at its net', () => {
  const course = runningNet(Array.from({ length: 1001 }, (_, year) => line(`${1970 + year}-01-01`, 0)));
  expect(course.length).toBeLessThanOrEqual(61);
  expect(course.at(-1)).toMatchObject({ rounds: 10_010, net: -2002 });
});
