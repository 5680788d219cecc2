import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildAll } from '../../../build.mjs';

/** A directory that is removed when the run ends. The processes that a run starts share its root. */
export function scratchDirectory() {
  if (!process.env.FAIR_WITNESS_SCRATCH) {
    const root = mkdtempSync(join(tmpdir(), 'fair-witness-'));
    process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
    process.env.FAIR_WITNESS_SCRATCH = root;
  }
  return mkdtempSync(join(process.env.FAIR_WITNESS_SCRATCH, 'part-'));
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
