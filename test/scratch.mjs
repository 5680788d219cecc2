import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A directory that is removed when the run ends. The processes that a run starts share its root. */
export function scratchDirectory() {
  if (!process.env.FAIR_WITNESS_SCRATCH) {
    const root = mkdtempSync(join(tmpdir(), 'fair-witness-'));
    process.once('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
    process.env.FAIR_WITNESS_SCRATCH = root;
  }
  return mkdtempSync(join(process.env.FAIR_WITNESS_SCRATCH, 'part-'));
}

/** Vitest's main process makes the root, since its workers are ended with no chance to clean up. */
export function setup() {
  scratchDirectory();
}
