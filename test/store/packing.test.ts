import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/store/packing.ts';

const item = fc.record(
  {
    kind: fc.constantFrom('round', 'pair'),
    id: fc.constantFrom('a', 'b', '[]'),
    params: fc.constantFrom({}, { mines: 3 }, { mines: 3, picks: [1] }),
    open: fc.constantFrom(true, undefined),
    nonce: fc.constantFrom(0, 1),
  },
  { requiredKeys: ['kind'] },
);

test('any run of observations unpacks to what plain JSON would give', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ recorder: fc.string(), items: fc.array(item) })), (batches) => {
      expect(unpack(pack(batches))).toStrictEqual(JSON.parse(JSON.stringify(batches)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
