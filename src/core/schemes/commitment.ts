import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { lendUtf8 } from '../utf8.ts';

export const HASHES = { sha256, sha512 };

/** One way to commit to a seed: a hash of its text, or of the bytes that its hex stands for. */
export interface Commitment {
  hash: keyof typeof HASHES;
  of: 'text' | 'bytes';
  /** Only the start of the hash is shown. */
  isCut?: true;
}

export const SHA256_OF_TEXT: Commitment = { hash: 'sha256', of: 'text' };
export const SHA256_OF_BYTES: Commitment = { hash: 'sha256', of: 'bytes' };

export const ALL_COMMITMENTS = [
  SHA256_OF_TEXT,
  SHA256_OF_BYTES,
  { hash: 'sha512', of: 'text' },
  { hash: 'sha512', of: 'bytes' },
] as const satisfies readonly Commitment[];

/** An unlisted site may also show only the start of its hash. */
export const UNLISTED_COMMITMENTS: readonly [Commitment, ...Commitment[]] = [
  ...ALL_COMMITMENTS,
  { ...SHA256_OF_TEXT, isCut: true },
];

/**
 * The fewest hex digits of a hash that bind a casino. It chooses its seeds, so two that share 32 digits cost it 2^64
 * hashes, for each pair. Two that share 16 cost 2^32, which is seconds.
 */
export const CUT_DIGITS = 32;

/** The start of a hash in the shape of a whole one, so that it is filed as any other. */
export const cutHash = (start: string): string => start.slice(0, CUT_DIGITS).padEnd(64, '0');

export function decodeHex(text: string): Uint8Array | undefined {
  return text.length % 2 === 0 && /^[0-9a-f]+$/i.test(text) ? hexToBytes(text) : undefined;
}

export function hashText(hash: keyof typeof HASHES, text: string): string {
  return bytesToHex(HASHES[hash](lendUtf8(text)));
}

/** Undefined if the commitment needs a hex seed and this is none. */
export function hashSeed(seed: string, { hash, of, isCut }: Commitment): string | undefined {
  if (isCut) return cutHash(hashText(hash, seed));
  if (of === 'text') return hashText(hash, seed);
  const bytes = decodeHex(seed);
  return bytes && bytesToHex(HASHES[hash](bytes));
}

export function hashesOf(seed: string, commitments: readonly Commitment[]): string[] {
  return commitments.map((commitment) => hashSeed(seed, commitment)).filter((hash) => hash !== undefined);
}

/** The hashes of a seed under every known way to commit to one. */
export function commitmentsOf(seed: string): string[] {
  return hashesOf(seed, UNLISTED_COMMITMENTS);
}

/** The same, without the cut one. */
export const wholeCommitmentsOf = (seed: string): string[] => hashesOf(seed, ALL_COMMITMENTS);
