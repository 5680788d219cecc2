import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isListed } from '../../../src/store/session.ts';
import { shape, steps, withPauses, witnessTabs } from './support/tab-play.ts';

function logOf(witness) {
  const listed = [...witness.reports()].filter(([, report]) => isListed({ report }));
  return new Map(
    listed.map(([name, { verdict, counts, codes, ids }]) => [name, { verdict, counts, codes, ids }]),
  );
}

/** Deletes the sessions that `next(names)` picks, one by one, and holds the rest to what they were. */
function expectNoChange(witness, next: (names: string[]) => string | undefined) {
  const log = logOf(witness);
  for (let name = next([...log.keys()]); name !== undefined; name = next([...log.keys()])) {
    expect(log.delete(name)).toBe(true);
    witness.delete(name);
    expect(logOf(witness)).toEqual(log);
  }
}

test.each([
  ['bets whose hash showed two accounts', 'hash', 'b0 o1 b1 b0', 'A0'],
  ['bets whose nonces did', 'nonce', 'b0 o1 b1 b1 b0', 'A0'],
  ['the seed that showed a pair in use to its end', 'nonce, no next hash', 'b0 o1 b1 R0', 'A0'],
  ['an altered bet that a new pair may have dealt', 'nonce', 'b0 p0 p0 o0 b1 x0 R1', 'A0'],
  ['an altered bet from before the next pair was shown', 'nothing', 'b0 p0 x0 r0 b0 R0 h0', 'A0'],
  ['the same, beside a second account', 'nothing', 'b0 o1 p0 p0 x0 o0 b0 o0 r0 p0 h0', 'A0'],
  ['the bets with which an old tab moved on', 'nonce', 'b0 p0 p0 o0 b0 o0 R2 h0 b0', 'A2'],
  ['the same, after the old pair', 'nonce, bare seed', 'b0 p0 p0 o0 b2 b0 b1 R1 b0', 'A0 A2'],
  ['the bets that came after an altered one', 'nothing', 'b0 p0 p0 o0 b2 x0 b1 b1 R1 b0 b0 h2 x1 R1', 'A3'],
  ["the bets that showed a new pair to be an old tab's", 'nonce', 'b0 p0 p0 x0 o0 o0 R1 b0 R0', 'A3'],
  ["the old tab's next pair", 'nonce, no next hash', 'b0 p0 p0 o0 p2 x0 b2 r0 b0 b2 x2', 'A0 A3'],
  ['the rotation that joined two tabs', 'nonce', 'b0 p0 p0 o0 x0 R1 b0 R0 o0 b0', 'A4 A3'],
  [
    'the pairs that did',
    'nonce, no next hash',
    'b0 o0 R1 b0 R0 b1 b2 h1 p2 o1 R1 b2 b0 R0 R1 h1',
    'A2 A0 A1',
  ],
  ["the reading that ties a tab's rotations to its account", 'hash', 'b0 o1 R1 o2 R0 R1 b2 R0 R1', 'A1 A0'],
] as const)('where no account is named, deleting %s changes no other session', (_, site, plan, deleted) => {
  const { witness, houses } = witnessTabs(site, withPauses(plan.split(' ')));
  const hashes = deleted.split(' ').map(([, index]) => houses[0].pairs[Number(index)].hash);
  expectNoChange(witness, () => hashes.shift());
});

test('what a deleted session left for its neighbours goes with them', () => {
  const { witness } = witnessTabs('nonce', 'b0 o1 b1 b1 b0 R0 b0 R0 b0 R0 b0 R0 b0'.split(' '));
  const [{ hash }] = witness.journal[0].items;
  for (const { name } of witness.sessions()) witness.delete(name);
  expect(JSON.stringify(witness.journal)).not.toContain(hash);
});

const numRuns = Number(process.env.AUDIT_RUNS ?? 150);
const options = { seed: Number(process.env.AUDIT_SEED ?? 20261225), numRuns };
const timeout = Math.max(120_000, numRuns * 100);

test('deleting sessions in any order changes no other', { timeout }, () => {
  const picks = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())));
  const property = fc.property(
    shape,
    steps,
    fc.option(fc.nat(2), { freq: 2 }),
    picks,
    (site, plan, tab, stream) => {
      const pick = (below: number) => stream.next().value % below;
      const played = tab === null ? plan : plan.toSpliced(pick(plan.length), 0, `x${tab}`);
      expectNoChange(witnessTabs(site, withPauses(played)).witness, (names) => names[pick(names.length)]);
    },
  );
  fc.assert(property, options);
});
