import { sha256 } from '@noble/hashes/sha2.js';

/** A SHA-256 in progress. Node's `createHash('sha256')` is one, and many times as fast as ours. */
export interface Sha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** One that may work elsewhere, so its answers are awaited. */
export interface SlowSha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array | Promise<Uint8Array>;
}

/** Runs anywhere. A browser's own digest takes no stream, and the pages' policy allows no WebAssembly. */
export const portableSha256 = (): Sha256 => sha256.create();
