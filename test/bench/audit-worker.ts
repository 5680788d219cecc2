import { createHmac } from 'node:crypto';
import { Audit } from '../../src/core/audit/audit.ts';
import { rulesFor } from '../../src/sites/rules.ts';
import { House } from '../core/audit/support/house.ts';

const ROUNDS = Number(process.argv[2] ?? 100_000);
const GAPS = 100;
const LONGEST_GAP = 10_000;

function timed<T>(work: () => T) {
  const began = performance.now();
  return { value: work(), ms: performance.now() - began };
}

/** A dice session with `gapAfter(round)` nonces played elsewhere after each round. */
function session(rounds: number, gapAfter: (round: number) => number) {
  const house = new House();
  const facts = [house.reading()];
  for (let round = 0; round < rounds; round++) {
    const { id, play } = house.bet();
    facts.push({ kind: 'round', id, ...play });
    house.pair.counter += gapAfter(round);
  }
  const { pair } = house;
  facts.push(house.reading(), { kind: 'reveal', serverSeed: pair.serverSeed, hash: pair.hash });
  facts.splice(-1, 0, { kind: 'rotation', hash: pair.nextHash });
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: seq, source: 'traffic' }));
  return { pair, batch: { recorder: 'tab', origin: '', site: 'stake', adapterVersion: 1, items } };
}

function audit({ pair, batch }) {
  const fold = new Audit(pair, () => rulesFor('stake'));
  fold.add(batch);
  return fold.finish().report;
}

const every = ROUNDS / (GAPS + 1);
const gapped = session(ROUNDS, (round) =>
  round > 0 && round % Math.ceil(every) === 0 ? 1 + ((round * 7919) % LONGEST_GAP) : 0,
);
const { serverSeed, clientSeed, counter } = gapped.pair;
const bare = timed(() => {
  for (let nonce = 1; nonce <= counter; nonce++) {
    createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  }
});
const withGaps = timed(() => audit(gapped));
if (withGaps.value.counts.match !== ROUNDS) throw new Error(JSON.stringify(withGaps.value.counts));
console.log(
  `${ROUNDS} rounds with ${GAPS} gaps over ${counter} nonces: ${withGaps.ms.toFixed(0)} ms, ` +
    `${(withGaps.ms / bare.ms).toFixed(2)} times hashing the range (limit 3)`,
);

const jumping = session(10, () => 1e8);
const jumped = timed(() => audit(jumping));
const codes = jumped.value.findings.map(({ code }) => code);
console.log(
  `A counter that jumps by a billion: ${jumped.ms.toFixed(0)} ms, ${jumped.value.counts.unchecked} unchecked, ${codes.join(' ')}`,
);
