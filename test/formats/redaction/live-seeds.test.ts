import { expect, test } from 'vitest';
import { findLiveSeeds, liveSeedFilter } from '../../../src/formats/redaction/live-seeds.ts';
import { sha256 } from '../sample-session.ts';
import { randomRecords } from './random-records.ts';

const RECORDS = randomRecords(2000);

test('takes the same seeds out of random records as a search of several passes did', async () => {
  const left = [];
  for (const file of RECORDS) left.push(file.read().map(await liveSeedFilter(file, { seedLive: false })));
  // As the sources of d582a7e give it.
  expect(sha256(JSON.stringify(left))).toBe(
    '6d8a4c1f82fe8f31240fa7117f40c4b21b7e980505254b0a197418b0dd48e7f9',
  );
});

test.each([false, true])(
  'says that a seed is live exactly if it takes one out (seedLive: %s)',
  async (seedLive) => {
    let holding = 0;
    for (const file of RECORDS) {
      const { filter, holdsLiveSeeds } = await findLiveSeeds(file, { seedLive });
      expect(holdsLiveSeeds).toBe(JSON.stringify(file.read().map(filter)) !== JSON.stringify(file.read()));
      if (holdsLiveSeeds) holding++;
    }
    expect(holding).toBeGreaterThan(RECORDS.length / 10);
  },
);
