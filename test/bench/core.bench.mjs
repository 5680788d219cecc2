// Dealing and verifying dice rolls and 24-mine boards: the library against npm's provably-fair-verifier.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { build } from 'esbuild';
import { SITE_RULES, verifyRound } from '../../dist/index.js';

const RUNS = 7;

/** The peer ships no usable entry, and its imports say `utils` where the folder is `Utils`. */
async function loadPeer() {
  const home = join(import.meta.dirname, '../../node_modules/provably-fair-verifier');
  const fixCase = (bundler) =>
    bundler.onResolve({ filter: /\/utils\// }, ({ path }) => ({
      path: join(home, 'Utils', `${path.split('/').at(-1)}.js`),
    }));
  const { outputFiles } = await build({
    stdin: {
      contents:
        "export { default as Dice } from './Games/Dice.js'; export { default as Mines } from './Games/Mines.js';",
      resolveDir: home,
    },
    banner: {
      js: `import { createRequire } from 'node:module'; const require = createRequire(${JSON.stringify(import.meta.url)});`,
    },
    plugins: [{ name: 'fix-case', setup: fixCase }],
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const serverSeed = createHash('sha256').update('benchmark').digest('hex');
const serverSeedHash = createHash('sha256').update(serverSeed).digest('hex');
const seedsAt = (nonce) => ({ serverSeed, clientSeed: 'my-client-seed', nonce });

function perSecond(rounds, deal) {
  const start = performance.now();
  for (let nonce = 1; nonce <= rounds; nonce++) deal(seedsAt(nonce));
  return (rounds / (performance.now() - start)) * 1000;
}

function race(name, rounds, ours, theirs) {
  const best = { ours: 0, theirs: 0 };
  for (let run = 0; run < RUNS; run++) {
    best.theirs = Math.max(best.theirs, perSecond(rounds, theirs));
    best.ours = Math.max(best.ours, perSecond(rounds, ours));
  }
  const figure = (rate) => Math.round(rate).toLocaleString('en');
  const ratio = (best.ours / best.theirs).toFixed(1);
  console.log(
    `${name}: ${figure(best.ours)} a second, ${ratio} times the peer's ${figure(best.theirs)} (best of ${RUNS})`,
  );
}

/** The hash library on a ready message under a ready key. Nothing that deals with it can be faster. */
function hashesAlone(digests) {
  const { iHash, oHash } = hmac.create(sha256, Buffer.from(serverSeed));
  const message = new TextEncoder().encode('my-client-seed:10000:0');
  const [running, output] = [sha256.create(), new Uint8Array(sha256.outputLen)];
  return () => {
    for (let i = 0; i < digests; i++) {
      iHash._cloneInto(running).update(message).digestInto(output);
      oHash._cloneInto(running).update(output).digestInto(output);
    }
  };
}

function compare(name, { game, params, field, digests, rounds, peer }) {
  const [method] = SITE_RULES.stake.games[game].variants;
  const theirs = (seeds) => peer.verify(seeds);
  const stated = Array.from({ length: rounds + 1 }, (_, nonce) => {
    const shown = theirs(seedsAt(nonce));
    const outcome = { [field]: Array.isArray(shown) ? shown : Number(shown) };
    assert.deepEqual(method.deal(seedsAt(nonce), params)[field], outcome[field]);
    return { site: 'stake', game, params, outcome, serverSeedHash, ...seedsAt(nonce) };
  });
  race(`${name}, dealt`, rounds, (seeds) => method.deal(seeds, params)[field], theirs);
  // This also checks the seed's hash and compares the outcome. The peer still only deals.
  const verify = ({ nonce }) => assert.equal(verifyRound(stated[nonce]).verdict, 'match');
  race(`${name}, by verifyRound`, rounds, verify, theirs);
  race(`${name}, the hashes alone`, rounds, hashesAlone(digests), theirs);
}

const { Dice, Mines } = await loadPeer();

compare('dice', { game: 'dice', params: {}, field: 'roll', digests: 1, rounds: 50_000, peer: new Dice() });
compare('24-mine boards', {
  game: 'mines',
  params: { mines: 24 },
  field: 'mines',
  digests: 3,
  rounds: 10_000,
  peer: new Mines(),
});
