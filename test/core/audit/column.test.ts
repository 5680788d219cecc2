import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column, ItemColumn } from '../../../src/core/audit/column.ts';

const SIZE = 13_000;
const RUNS = { seed: 7, numRuns: 12 };
const rewrites = (value) => fc.array(fc.tuple(fc.nat(SIZE - 1), value), { maxLength: 4 });

test.each([
  ['zeros', () => 0],
  ['no numbers', () => Number.NaN],
  ['a counter', (index) => index],
  ['times', (index) => 1.7e12 + index * 5000],
  ['leaps', (index) => index * 1e9],
  ['fractions and holes', (index) => (index % 7 ? index / 3 : Number.NaN)],
])('a column of %s reads as an array does, also when old pages are written again', (_, valueAt) => {
  const property = fc.property(rewrites(fc.constantFrom(0, 1.5, 2 ** 40, Number.NaN)), (changes) => {
    const column = new Column(Float64Array);
    const array = Array.from({ length: SIZE }, (_, index) => valueAt(index));
    for (const [index, value] of [...array.entries(), ...changes]) {
      column.set(index, value);
      array[index] = value;
    }
    expect(array.findIndex((value, index) => !Object.is(column.get(index), value))).toBe(-1);
  });
  fc.assert(property, RUNS);
});

test('a column of items reads as an array does', () => {
  const property = fc.property(rewrites(fc.constantFrom('a', 'c', undefined)), (changes) => {
    const column = new ItemColumn();
    const array = Array.from({ length: SIZE }, (_, index) => (index < 5000 ? 'a' : 'b'));
    for (const [index, item] of [...array.entries(), ...changes]) {
      column.set(index, item);
      array[index] = item;
    }
    expect(array.findIndex((item, index) => column.get(index) !== item)).toBe(-1);
  });
  fc.assert(property, RUNS);
});
