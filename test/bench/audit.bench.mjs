// Infers nonces across many gaps, against hashing the whole range: node audit.bench.mjs [ROUNDS]
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { scratchDirectory } from '../e2e/harness/index.mjs';

const worker = join(scratchDirectory(), 'worker.mjs');
const entry = fileURLToPath(new URL('audit-worker.ts', import.meta.url));
await build({ entryPoints: [entry], outfile: worker, bundle: true, format: 'esm', platform: 'node' });
await import(worker);
