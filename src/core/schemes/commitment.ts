import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { lendUtf8 } from '../utf8.ts';

export const HASHES = { sha256, sha512 };

/** One way to commit to a seed: a hash of its text, or of the bytes that its hex stands for. */
export interface Commitment {
  hash: keyof typeof HASHES;
  of: 'text' | 'bytes';
}

export const SHA256_OF_TEXT: Commitment = { hash: 'sha256', of: 'text' };
export const SHA256_OF_BYTES: Commitment = { hash: 'sha256', of: 'bytes' };

export const ALL_COMMITMENTS = [
  SHA256_OF_TEXT,
  SHA256_OF_BYTES,
  { hash: 'sha512', of: 'text' },
  { hash: 'sha512', of: 'bytes' },
] as const satisfies readonly Commitment[];

export function decodeHex(text: string): Uint8Array | undefined {
  return text.length % 2 === 0 && /^[0-9a-f]+$/i.test(text) ? hexToBytes(text) : undefined;
}

export function hashText(hash: keyof typeof HASHES, text: string): string {
  return bytesToHex(HASHES[hash](lendUtf8(text)));
}

/** Undefined if the commitment needs a hex seed and this is none. */
export function hashSeed(seed: string, { hash, of }: Commitment): string | undefined {
  if (of === 'text') return hashText(hash, seed);
  const bytes = decodeHex(seed);
  return bytes && bytesToHex(HASHES[hash](bytes));
}

export function hashesOf(seed: string, commitments: readonly Commitment[]): string[] {
  return commitments.map((commitment) => hashSeed(seed, commitment)).filter((hash) => hash !== undefined);
}

/** The hashes of a seed under every known way to commit to one. */
export function commitmentsOf(seed: string): string[] {
  return hashesOf(seed, ALL_COMMITMENTS);
}
