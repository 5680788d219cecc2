import type { SlowSha256 } from '../../formats/sealed/sha256.ts';

/** The page waits for the worker only when this many chunks are unhashed, so that they cannot fill the memory. */
const MAX_AHEAD = 16;

/** Runs `work` with a SHA-256 in another thread. Hashing is a third of the work of saving a long session. */
export async function withDigestWorker<T>(work: (hash: SlowSha256) => Promise<T>): Promise<T> {
  const worker = new Worker('digest-worker.js');
  const asked: Promise<Uint8Array>[] = [];
  const answers: ((digest: Uint8Array) => void)[] = [];
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
  });
  worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => answers.shift()?.(data);
  const ask = (bytes: Uint8Array | null): Promise<Uint8Array> => {
    worker.postMessage(bytes);
    return new Promise((resolve) => answers.push(resolve));
  };
  const hash: SlowSha256 = {
    update: (bytes) => asked.push(ask(bytes)) > MAX_AHEAD && asked.shift(),
    digest: () => ask(null),
  };
  try {
    return await Promise.race([work(hash), failed]);
  } finally {
    worker.terminate();
  }
}
