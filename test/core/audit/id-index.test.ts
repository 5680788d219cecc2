import { expect, test } from 'vitest';
import { IdIndex } from '../../../src/core/audit/id-index.ts';

test('keeps a million consecutive ids apart, and finds each again', { timeout: 60_000 }, () => {
  const ids = new IdIndex();
  for (let id = 7_000_001; id <= 8_000_000; id++) ids.numberOf(`bet-${id}`);
  expect(ids.size).toBe(1_000_000);
  // These two share their Murmur digest under the seeds 1 and 2.
  expect([ids.find('bet-7090944'), ids.numberOf('bet-7245153'), ids.find('bet-1')]).toEqual([
    90943,
    245152,
    undefined,
  ]);
});
