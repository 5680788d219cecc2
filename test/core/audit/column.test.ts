import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column, ItemColumn } from '../../../src/core/audit/columns/column.ts';

const SIZE = 13_000;
const RUNS = { seed: 7, numRuns: 12 };
const rewrites = (value) => fc.array(fc.tuple(fc.nat(SIZE - 1), value), { maxLength: 40, size: 'max' });

test.each([
  ['zeros', () => 0],
  ['no numbers', () => Number.NaN],
  ['a counter', (index) => index],
  ['times', (index) => 1.7e12 + index * 5000],
  ['uneven times', (index) => 1.7e12 + index * 50 + ((index * 7919) % 300)],
  ['a countdown', (index) => 5 - index],
  ['the largest whole numbers', (index) => Number.MAX_SAFE_INTEGER - (index % 3) * index],
  ['no bounds, then one', (index) => (index < 6000 ? Number.NEGATIVE_INFINITY : 4)],
  ['leaps', (index) => index * 1e9],
  ['fractions and holes', (index) => (index % 7 ? index / 3 : Number.NaN)],
])('a column of %s reads as an array does, also when old blocks are written again', (_, valueAt) => {
  const property = fc.property(rewrites(fc.constantFrom(0, 1.5, 2 ** 40, Number.NaN)), (changes) => {
    const column = new Column();
    const array = Array.from({ length: SIZE }, (_, index) => valueAt(index));
    for (const [index, value] of [...array.entries(), ...changes]) {
      column.set(index, value);
      array[index] = value;
    }
    expect(array.findIndex((value, index) => !Object.is(column.get(index), value))).toBe(-1);
  });
  fc.assert(property, RUNS);
});

test('a column that is read through between writes never gives an old value', () => {
  const visit = fc.tuple(fc.nat(SIZE - 300), fc.nat(300), fc.option(fc.nat(9), { freq: 2 }));
  const property = fc.property(fc.array(visit, { minLength: 100, maxLength: 200 }), (visits) => {
    const column = new Column(-1);
    const array = new Array(SIZE).fill(-1);
    for (const [from, length, written] of visits) {
      for (let index = from; index < from + length; index++) {
        if (column.get(index) !== array[index]) return false;
        if (written === null || index % 2) continue;
        array[index] = written;
        column.set(index, written);
      }
    }
    return array.every((value, index) => column.get(index) === value);
  });
  fc.assert(property, RUNS);
});

test('a copy of a column is not changed with it, and the unwritten stay blank', () => {
  const column = new Column(-1);
  for (let index = 0; index < SIZE; index++) column.set((index * 4099) % SIZE, 7);
  const copy = column.copy();
  for (let index = 0; index < SIZE; index++) column.set(index, index);
  copy.set(5000, 8);
  expect([0, 5000, 5001, SIZE - 1, SIZE, 10 * SIZE].map((at) => copy.get(at))).toEqual([7, 8, 7, 7, -1, -1]);
  expect(column.get(5000)).toBe(5000);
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
