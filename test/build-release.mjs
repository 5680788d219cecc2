import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.mjs';
import { scratchDirectory } from './scratch.mjs';

export const isInHistory = (commit) =>
  spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status === 0;

/** Builds an earlier release from git's history, with today's packages, and gives its `dist`. */
export function buildRelease(commit) {
  const cwd = scratchDirectory();
  execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'source.tar'], { cwd });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  // Early releases list this without importing it, and their build looks for its licence.
  const manifest = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  delete manifest.dependencies['@preact/signals'];
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  execFileSync(process.execPath, ['build.mjs'], { cwd });
  return join(cwd, 'dist');
}
