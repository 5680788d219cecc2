// Runs before anything is installed, so it may import only Node's own modules.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, stop } from './run.mjs';

const read = (path) =>
  existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path))) : undefined;

const { dependencies, devDependencies } = read('package.json');
const locked = read('package-lock.json').packages;
const isInstalled = (name) =>
  read(`node_modules/${name}/package.json`)?.version === locked[`node_modules/${name}`].version;

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing the npm packages…');
  if (!run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'])) {
    stop('The npm packages could not be installed: check the connection and run "npm ci".');
  }
}
