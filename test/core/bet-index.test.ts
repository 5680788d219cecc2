import { expect, test } from 'vitest';
import { BetIndex } from '../../src/core/journal/bet-index.ts';

// Around the sizes at which its table of 2,048 slots doubles.
test.each([1, 1023, 1024, 2048, 5000])(
  'an index loaded with %i bets finds them, and those added later',
  (count) => {
    const positions = Array.from({ length: 3 * count }, (_, position) => position);
    const [saved, loaded] = [new BetIndex(), new BetIndex()];
    for (const position of positions.slice(0, count)) saved.add(`bet-${position}`, position);
    for (let from = 0; from < count; from += 1000)
      loaded.load(from, saved.printsIn(from, Math.min(count, from + 1000)));
    for (const position of positions.slice(count)) loaded.add(`bet-${position}`, position);
    expect(positions.map((position) => loaded.find(`bet-${position}`))).toEqual(positions);
    expect(loaded.find('never placed')).toBeUndefined();
  },
);
