import { expect, test } from 'vitest';
import { findLiveSeeds } from '../../../src/formats/redaction/live-seeds.ts';
import { sha256 } from '../sample-session.ts';
import { randomRecords } from './random-records.ts';

const RECORDS = randomRecords(2000);

test.each([
  ['stays out while its promise stands', [], true],
  ['stays out after a mere reading of another hash', [{ kind: 'pair', hash: sha256('other') }], true],
  ['stays out once a rotation has activated it', [{ kind: 'rotation', hash: sha256('promised') }], true],
  ['is kept once a rotation has gone past it', [{ kind: 'rotation', hash: sha256('other') }], false],
])('the seed of a promised pair %s', async (_, later, isLive) => {
  const [hash, nextHash] = ['own', 'promised'].map(sha256);
  const facts = [
    { kind: 'pair', hash, nextHash },
    ...later,
    { kind: 'reveal', serverSeed: 'promised', hash: nextHash },
  ];
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: 1000 + seq, source: 'traffic' }));
  const file = { site: 'stake', hash, read: () => [{ items }] };
  expect((await findLiveSeeds(file, { seedLive: false })).holdsLiveSeeds).toBe(isLive);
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
