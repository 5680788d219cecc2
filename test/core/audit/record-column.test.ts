import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordColumn } from '../../../src/core/audit/columns/record-column.ts';

const figure = fc.oneof(
  fc.nat(1_000_000).map((hundredths) => hundredths / 100),
  fc.double({ noNaN: true, noDefaultInfinity: true }).filter((value) => value !== 0),
);
const wholes = fc.array(fc.oneof({ weight: 99, arbitrary: fc.nat(52) }, fc.maxSafeNat()), { maxLength: 25 });
const outcome = fc.record(
  {
    roll: figure,
    result: figure,
    mines: wholes,
    safe: wholes,
    path: fc.stringMatching(/^[LR]{1,16}$/),
    inverted: fc.boolean(),
    label: fc.string({ unit: 'binary' }),
    moves: fc.array(fc.constantFrom('higher', 'skip')),
    chips: fc.constant({ red: 0.5, 17: 0.5 }),
    slot: fc.nat(16),
    rows: fc.array(wholes, { maxLength: 4 }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

test('every outcome and setting reads back as it was last written', () => {
  const write = fc.tuple(fc.nat(150), fc.option(outcome, { nil: undefined }));
  const property = fc.property(fc.array(write, { minLength: 300, maxLength: 400 }), (writes) => {
    const column = new RecordColumn();
    const array = new Array(151).fill(undefined);
    for (const [round, written] of writes) {
      column.get(round);
      column.set(round, written);
      array[round] = written;
    }
    expect(array.map((_, round) => column.get(round))).toEqual(array);
  });
  fc.assert(property, { seed: 11, numRuns: 15 });
});
