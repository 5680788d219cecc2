// The method search on twenty rounds of each game, against a bare hashing loop: node search.bench.mjs [PATTERN]
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { scratchDirectory } from '../e2e/harness/index.mjs';

const worker = join(scratchDirectory(), 'worker.mjs');
const entry = fileURLToPath(new URL('search-worker.ts', import.meta.url));
await build({ entryPoints: [entry], outfile: worker, bundle: true, format: 'esm', platform: 'node' });
await import(worker);
