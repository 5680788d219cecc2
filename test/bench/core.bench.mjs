// Dealing dice rolls and 24-mine boards: the library against npm's provably-fair-verifier.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { SITE_RULES } from '../../dist/index.js';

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
const seedsAt = (nonce) => ({ serverSeed, clientSeed: 'my-client-seed', nonce });

function perSecond(rounds, deal) {
  const start = performance.now();
  for (let nonce = 1; nonce <= rounds; nonce++) deal(seedsAt(nonce));
  return (rounds / (performance.now() - start)) * 1000;
}

function compare(name, rounds, ours, theirs) {
  for (let nonce = 1; nonce <= 1000; nonce++) {
    assert.deepEqual([ours(seedsAt(nonce))].flat(), [theirs(seedsAt(nonce))].flat().map(Number));
  }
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

const { Dice, Mines } = await loadPeer();
const [peerDice, peerMines] = [new Dice(), new Mines()];
const { dice, mines } = SITE_RULES.stake.games;

compare(
  'dice',
  50_000,
  (seeds) => dice.variants[0].deal(seeds, {}).roll,
  (seeds) => peerDice.verify(seeds),
);
compare(
  '24-mine boards',
  10_000,
  (seeds) => mines.variants[0].deal(seeds, { mines: 24 }).mines,
  (seeds) => peerMines.verify(seeds),
);
