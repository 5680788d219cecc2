import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildAll } from '../../../build.mjs';

/** A directory that is removed when this process ends. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'fair-witness-'));
  process.once('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

/** What `npm run build` makes, built once for a whole run and away from `dist`. */
export async function shippedBuild() {
  if (!process.env.FAIR_WITNESS_BUILD) {
    const directory = scratchDirectory();
    await buildAll(directory);
    process.env.FAIR_WITNESS_BUILD = directory;
  }
  return process.env.FAIR_WITNESS_BUILD;
}
