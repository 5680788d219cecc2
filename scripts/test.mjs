// `npm test`: every check, then one line with the totals. Arguments go to vitest, and skip the other checks.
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

const filters = process.argv.slice(2);
const totals = { passed: 0, failed: 0 };

for (const name of BROWSERS) await ensureBrowser(name);

for (const [command, ...args] of filters.length > 0 ? [] : CHECKS) {
  console.log(`\n> ${[command, ...args].join(' ')}`);
  totals[run(command, args) ? 'passed' : 'failed']++;
}

const results = join(scratchDirectory(), 'results.json');
const succeeded = run('vitest', [
  'run',
  '--reporter=default',
  '--reporter=json',
  `--outputFile=${results}`,
  ...filters,
]);
const {
  numPassedTests = 0,
  numFailedTests = 0,
  numTotalTests = 0,
} = existsSync(results) ? JSON.parse(readFileSync(results)) : {};
totals.passed += numPassedTests;
// A file that does not load, or an unhandled error, fails the run without failing a test.
totals.failed += Math.max(numFailedTests, succeeded ? 0 : 1);

console.log(
  `\n${totals.passed} passed, ${totals.failed} failed, ${numTotalTests - numPassedTests - numFailedTests} skipped`,
);
process.exitCode = totals.failed > 0 ? 1 : 0;
