// Walking a chain of hashes: the library against a bare createHash loop, in processor time.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { Walker } from '../../dist/index.js';

const LINKS = 300_000;
const RUNS = 5;
const from = createHash('sha256').update('benchmark').digest('hex');

const BARE = {
  text() {
    let hash = from;
    for (let i = 0; i < LINKS; i++) hash = createHash('sha256').update(hash).digest('hex');
    return hash;
  },
  bytes() {
    let hash = Buffer.from(from, 'hex');
    for (let i = 0; i < LINKS; i++) hash = createHash('sha256').update(hash).digest();
    return hash.toString('hex');
  },
};

/** It also looks out for as many known links as Stake has. */
const targets = Array.from({ length: 36 }, (_, at) => createHash('sha256').update(`${at}`).digest('hex'));

function* walk(step) {
  return (yield { from, step, limit: LINKS, targets }).hash;
}

async function timed(work) {
  const start = process.cpuUsage();
  const hash = await work();
  const { user, system } = process.cpuUsage(start);
  return { hash, rate: (LINKS / (user + system)) * 1e6 };
}

for (const [step, bare] of Object.entries(BARE)) {
  const best = { ours: 0, bare: 0 };
  for (let run = 0; run < RUNS; run++) {
    const [theirs, ours] = [await timed(bare), await timed(() => new Walker().finish(walk(step)))];
    assert.equal(ours.hash, theirs.hash);
    best.bare = Math.max(best.bare, theirs.rate);
    best.ours = Math.max(best.ours, ours.rate);
  }
  const figure = (rate) => Math.round(rate).toLocaleString('en');
  console.log(
    `A step over ${step}: ${figure(best.ours)} links a second, ${(best.ours / best.bare).toFixed(2)} times the bare loop's ${figure(best.bare)} (best of ${RUNS})`,
  );
}
