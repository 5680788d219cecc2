import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdIndex } from '../../../src/core/audit/columns/id-index.ts';

test('keeps a million consecutive ids apart, and finds each again', { timeout: 60_000 }, () => {
  const ids = new IdIndex();
  for (let id = 7_000_001; id <= 8_000_000; id++) ids.numbersOf([`bet-${id}`]);
  expect(ids.size).toBe(1_000_000);
  expect([ids.find('bet-7090944'), ...ids.numbersOf(['bet-7245153']), ids.find('bet-1')]).toEqual([
    90943,
    245152,
    undefined,
  ]);
});

test('numbers any ids as a Map does', () => {
  const id = fc.oneof(fc.string({ unit: fc.constantFrom('\0', '\x01', 'a', '\u8000') }), fc.uuid());
  const lists = fc.array(fc.array(id, { maxLength: 400, size: 'max' }), { maxLength: 5 });
  const property = fc.property(lists, fc.nat(500), (batches, room) => {
    const [ids, map] = [new IdIndex(room), new Map()];
    for (const list of batches) {
      expect(list.map((id) => ids.find(id))).toEqual(list.map((id) => map.get(id)));
      expect([...ids.numbersOf(list)]).toEqual(
        list.map((id) => map.set(id, map.get(id) ?? map.size).get(id)),
      );
    }
  });
  fc.assert(property, { seed: 7, numRuns: 20 });
});
