// `fair-witness verify` on an evidence file: dice against a bare script, and mines under a small heap.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, MILLION } from './browser/measure.mjs';
import { writeSession } from './evidence/sessions.mjs';

const RUNS = 3;
const HEAP_MB = 256;
const CLI = join(import.meta.dirname, '../../dist/cli.js');
const BARE = join(import.meta.dirname, 'evidence/bare-script.mjs');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function timed(...args) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    encoding: 'utf8',
  });
  const clock = (performance.now() - start) / 1000;
  assert.ok(stdout.startsWith(`{"counts":{"match":${MILLION}`), stdout + stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { clock, processor: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

const directory = mkdtempSync(join(tmpdir(), 'fair-witness-bench-'));
const file = join(directory, 'evidence.json');
const verify = [CLI, 'verify', file, '--json', '--summary'];
const described = (game) => `${figure(MILLION)} ${game} rounds (${figure(statSync(file).size / 1e6)} MB)`;

try {
  await writeSession(file, 'dice', MILLION);
  const runs = Array.from({ length: RUNS }, () => ({ bare: timed(BARE, file), ours: timed(...verify) }));
  for (const time of ['clock', 'processor']) {
    const [bare, ours] = ['bare', 'ours'].map((name) => Math.min(...runs.map((run) => run[name][time])));
    console.log(
      `${described('dice')}: ${figure(ours, 1)} s of ${time} time, ${figure(bare / ours, 2)} times the bare script's speed (best of ${RUNS})`,
    );
  }

  await writeSession(file, 'mines', MILLION);
  const { processor, megabytes } = timed(`--max-old-space-size=${HEAP_MB}`, ...verify);
  console.log(
    `${described('mines')} under a heap of ${HEAP_MB} MB: ${figure(processor, 1)} s of processor time, ${figure(megabytes)} MB resident`,
  );
} finally {
  rmSync(directory, { recursive: true });
}
