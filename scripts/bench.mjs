// `npm run bench`: runs each benchmark in turn, or those whose names hold one of the arguments.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { BROWSERS } from '../test/e2e/harness/index.mjs';
import { ensureBrowser } from './install-browser.mjs';
import { ROOT, run, stop } from './run.mjs';

const words = process.argv.slice(2);
const all = readdirSync(join(ROOT, 'test/bench')).filter((file) => file.endsWith('.bench.mjs'));
const chosen = all.filter((file) => words.length === 0 || words.some((word) => file.includes(word)));
if (chosen.length === 0) stop(`No benchmark has that name. There are: ${all.join(', ')}.`);

for (const name of BROWSERS) await ensureBrowser(name);
if (!run('node', ['build.mjs'])) process.exit(1);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
const failed = chosen.filter((file) => {
  console.log(`\n${file}`);
  return !run('node', [join('test/bench', file)]);
});
if (failed.length > 0) stop(`\nFailed: ${failed.join(', ')}`);
