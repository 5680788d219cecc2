import fc from 'fast-check';
import { HASH, NEXT_SEED, SEED, START, sha256 } from '../sample-session.ts';

// Records in which a few seeds and their hashes turn up in any order, from two accounts and under a clock that jumps.

const SEEDS = [SEED, NEXT_SEED, sha256('the pair before'), sha256('a stranger')];
const sometimes = (...values) => fc.constantFrom(undefined, ...values);
const hash = fc.constantFrom(...SEEDS.map(sha256));
const maybeHash = sometimes(...SEEDS.map(sha256));
const id = fc.constantFrom('first', 'second', 'third');
const of = (kind: string, fields: object) => fc.record({ kind: fc.constant(kind), ...fields });

const fact = fc.oneof(
  of('pair', { hash, nextHash: maybeHash }),
  of('rotation', { hash: maybeHash }),
  of('reveal', { hash: maybeHash, serverSeed: fc.constantFrom(...SEEDS) }),
  of('detail', { id, hash: maybeHash, serverSeed: sometimes(...SEEDS) }),
  of('round', { id, hash: maybeHash, serverSeed: sometimes(...SEEDS), open: sometimes(true) }).map(
    (round) => ({
      ...round,
      game: 'dice',
      params: {},
      outcome: { roll: 12.5 },
    }),
  ),
);
const stamp = fc.record({
  at: fc.integer({ min: START, max: START + 9 }),
  source: fc.constantFrom('traffic', 'traffic', 'typed'),
  account: sometimes('a', 'b'),
  scope: sometimes(undefined, 'dice'),
});
const batch = fc.record({ skew: sometimes(5), items: fc.array(fc.tuple(fact, stamp), { maxLength: 4 }) });

/** CryptoGames has a seed for each bet. */
const record = fc.tuple(fc.constantFrom('stake', 'stake', 'cryptogames'), fc.array(batch, { maxLength: 4 }));

export function randomRecords(numRuns: number) {
  return fc.sample(record, { seed: 12, numRuns }).map(([site, drawn]) => {
    let length = 0;
    const batches = drawn.map(({ skew, items }) => ({
      recorder: 'tab-1',
      origin: 'https://casino.example',
      site,
      adapterVersion: 1,
      skew,
      items: items.map(([stated, stamped]) => ({ ...stated, ...stamped, seq: length++ })),
    }));
    return { key: `${HASH}@${site}`, site, hash: HASH, length, read: () => batches };
  });
}
