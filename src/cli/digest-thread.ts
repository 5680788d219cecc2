import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SEAL_BYTES } from '../formats/sealed/layout.ts';
import type { SlowSha256 } from '../formats/sealed/sha256.ts';

const PROGRAM = `
const { parentPort, workerData: { path, end } } = require('node:worker_threads');
const hash = require('node:crypto').createHash('sha256');
require('node:fs')
  .createReadStream(path, { end, highWaterMark: 1 << 20 })
  .on('data', (chunk) => hash.update(chunk))
  .on('end', () => parentPort.postMessage(hash.digest()));
`;

/** The digest of a sealed file, from a thread that reads it for itself: handing it the bytes costs as much as hashing. */
export function digestInThread(path: string, size: number): SlowSha256 {
  const workerData = { path, end: size - SEAL_BYTES - 1 };
  const worker = new Worker(PROGRAM, { eval: true, execArgv: [], workerData });
  const answer = once(worker, 'message');
  // A file that is refused before its end must not keep the command waiting.
  answer.catch(() => undefined);
  worker.unref();
  return {
    update() {},
    async digest() {
      worker.ref();
      return (await answer)[0];
    },
  };
}
