import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program, the project's own tools first, and says whether it succeeded. */
export function run(command, args, { env, ...options } = {}) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: 'inherit',
    // On Windows npm and the tools are batch files.
    shell: process.platform === 'win32',
    env: { ...process.env, PATH, NO_UPDATE_NOTIFIER: '1', ...env },
    ...options,
  });
  return status === 0;
}

export function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}
