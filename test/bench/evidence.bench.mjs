// Exports a session and rechecks the file, each in a process of its own: node evidence.bench.mjs [ROUNDS]
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { scratchDirectory } from '../e2e/harness/index.mjs';

const ROUNDS = Number(process.argv[2] ?? 1_000_000);
const MEMORY_LIMIT_MB = 300;

const directory = scratchDirectory();
const worker = join(directory, 'worker.mjs');
await build({
  entryPoints: [fileURLToPath(new URL('evidence-worker.ts', import.meta.url))],
  outfile: worker,
  bundle: true,
  format: 'esm',
  platform: 'node',
});

function measure(job, rounds) {
  const { stdout, status } = spawnSync(process.execPath, [worker, job, directory, rounds], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`The ${job} of ${rounds} rounds failed.`);
  return JSON.parse(stdout);
}

const [small, large] = [Math.round(ROUNDS / 10), ROUNDS].map((rounds) => {
  measure('play', rounds);
  return { export: measure('export', rounds), recheck: measure('recheck', rounds) };
});

const { size } = statSync(join(directory, 'evidence.json'));
console.log(`${ROUNDS} dice rounds: a file of ${(size / 1e6).toFixed(0)} MB`);
for (const job of ['export', 'recheck']) {
  const { seconds, megabytes } = large[job];
  const ratio = (seconds / small[job].seconds).toFixed(1);
  console.log(
    `${job}: ${seconds.toFixed(1)} s of processor time, ${ratio} times a tenth of the rounds (linear is 10), ` +
      `peak ${megabytes.toFixed(0)} MB (limit ${MEMORY_LIMIT_MB})`,
  );
  if (megabytes > MEMORY_LIMIT_MB) process.exitCode = 1;
}
