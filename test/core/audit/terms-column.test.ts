import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TermsColumn } from '../../../src/core/audit/columns/terms-column.ts';

const some = (...choices) => fc.constantFrom(undefined, undefined, undefined, ...choices);
const terms = fc.record({
  game: fc.constantFrom('mines', 'dice'),
  params: fc.constantFrom(
    {},
    { mines: 3 },
    { mines: 3, picks: [] },
    { mines: 3, picks: [1] },
    { chips: { red: 1 } },
  ),
  hash: some('a'),
  clientSeed: some(''),
  sentClientSeed: some('b'),
  serverSeed: some('c'),
  values: some({ roll: 1 }),
});

test('every round reads back with the terms that it was last given', () => {
  const step = fc.tuple(fc.nat(30), fc.nat(30), terms);
  const property = fc.property(fc.array(step, { minLength: 200, maxLength: 300 }), (steps) => {
    const [column, array] = [new TermsColumn(), []];
    for (const [read, round, written] of steps) {
      expect(column.get(read)).toEqual(array[read]);
      column.set(round, written);
      array[round] = written;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 10 });
});
