import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/run.mjs';
import { scratchDirectory } from '../../scratch.mjs';
import { figure } from './measure.mjs';

const COMMIT = '0950eb1';

/** Builds the first release from git's history, with today's packages. Undefined if the clone lacks it. */
function buildFirstRelease() {
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0)
    return undefined;
  const cwd = scratchDirectory();
  execFileSync('git', ['archive', '--output', join(cwd, 'sources.tar'), COMMIT], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'sources.tar'], { cwd });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['build.mjs'], { cwd });
  return join(cwd, 'dist');
}

/** Prints each of today's `times` against the one of that name which `measure(build)` gives for the first release. */
export async function againstFirstRelease(times, measure) {
  const build = buildFirstRelease();
  if (!build) {
    console.log(`The first release, ${COMMIT}, is not in this clone, so the comparison with it is skipped.`);
    return;
  }
  console.log(`The first release, ${COMMIT}:`);
  const before = await measure(build);
  for (const [name, time] of Object.entries(times)) {
    console.log(
      `${name}: ${figure(before[name] / time, 1)} times as fast as ${COMMIT}`,
      `(${figure(time)} against ${figure(before[name])} ms).`,
    );
  }
}
