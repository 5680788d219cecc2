import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  rowsAt,
  scrolledTo,
  scrollHeightOf,
  scrollTopFor,
} from '../../../src/ui/log/rounds/scroll-window.ts';

const TOP = { scrollTop: 0, offset: 0 };
const sizes = fc.record({
  count: fc.oneof(fc.integer({ min: 100, max: 200_000 }), fc.integer({ min: 1e6, max: 1e8 })),
  rowHeight: fc.constantFrom(40, 80),
  viewHeight: fc.constant(420),
});
const share = fc.double({ min: 0.1, max: 0.9, noNaN: true });
const check = (property) => fc.assert(property, { seed: 7 });

test('the box is never taller than Firefox can lay out, and its end is the last round', () => {
  check(
    fc.property(sizes, (size) => {
      expect(scrollHeightOf(size)).toBeLessThan(17_895_697);
      const { offset } = scrolledTo(scrollHeightOf(size) - size.viewHeight, TOP, size);
      expect(offset + size.viewHeight).toBeCloseTo(size.count * size.rowHeight, 3);
      expect(rowsAt(offset, size).to).toBe(size.count);
    }),
  );
});

test('a turn of the wheel moves the rows by just that much, however many there are', () => {
  check(
    fc.property(sizes, share, fc.integer({ min: -300, max: 300 }), (size, along, wheel) => {
      const offset = along * (size.count * size.rowHeight - size.viewHeight);
      const from = { offset, scrollTop: scrollTopFor(offset, size) };
      expect(scrolledTo(from.scrollTop + wheel, from, size).offset - offset).toBeCloseTo(wheel, 3);
    }),
  );
});

test('dragging the scrollbar to where a round lies shows that round, among a few dozen', () => {
  check(
    fc.property(sizes, share, (size, along) => {
      const index = Math.floor(along * (size.count - 11));
      const { from, to } = rowsAt(
        scrolledTo(scrollTopFor(index * size.rowHeight, size), TOP, size).offset,
        size,
      );
      expect([from <= index, index < to, to - from < 40]).toEqual([true, true, true]);
    }),
  );
});
