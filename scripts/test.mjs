// `npm test`: every check, then one line with the totals. With --release, the slow tests too. Other arguments go
// to vitest, and skip the other checks.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSERS, scratchDirectory } from '../test/e2e/harness/index.mjs';
import { ensureBrowser } from './install-browser.mjs';
import { run } from './run.mjs';

const CHECKS = [
  ['biome', 'check', '--error-on-warnings'],
  ['tsc'],
  ['node', 'build.mjs'],
  ['web-ext', 'lint', '--source-dir', 'dist/firefox', '--no-config-discovery'],
];

const isRelease = process.argv.includes('--release');
const filters = process.argv.slice(2).filter((argument) => argument !== '--release');
const totals = { passed: 0, failed: 0, skipped: 0 };

for (const name of BROWSERS) await ensureBrowser(name);

for (const [command, ...args] of filters.length > 0 ? [] : CHECKS) {
  console.log(`\n> ${[command, ...args].join(' ')}`);
  totals[run(command, args) ? 'passed' : 'failed']++;
}

const results = join(scratchDirectory(), 'results.json');
const succeeded = run(
  'vitest',
  ['run', '--reporter=default', '--reporter=json', `--outputFile=${results}`, ...filters],
  { env: { RELEASE: isRelease ? '1' : '' } },
);
const files = existsSync(results) ? JSON.parse(readFileSync(results)).testResults : [];
const tests = files.flatMap(({ assertionResults }) => assertionResults);
for (const { status } of tests) totals[status in totals ? status : 'skipped']++;
// A file that does not load, or an unhandled error, fails the run without failing a test.
if (!succeeded && !tests.some(({ status }) => status === 'failed')) totals.failed++;

if (!isRelease) {
  const slow = tests.filter(({ tags }) => tags.includes('release')).length;
  console.log(`\n"npm run test:release" adds ${slow} of the skipped tests, and runs all in both browsers.`);
}
console.log(`\n${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed > 0 ? 1 : 0;
