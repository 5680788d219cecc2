import { fingerprint } from '../core/fingerprint.ts';
import { lendUtf8 } from '../core/utf8.ts';

/**
 * Shows damage to a chunk's text. Stored chunks hold it, so it never changes. The first release's chunks, which are
 * lists, keep its Murmur hash: that reads a character at a time, and took a tenth of a long audit.
 */
export function checksumOf(json: string): number {
  if (json.startsWith('[')) return fingerprint(json);
  const bytes = lendUtf8(json);
  const words = new DataView(bytes.buffer);
  let sum = bytes.length;
  let at = 0;
  // Each step can be undone, so no change within one word goes unseen.
  for (; at + 4 <= bytes.length; at += 4) {
    sum = Math.imul(sum ^ words.getInt32(at, true), 0x85ebca6b);
    sum ^= sum >>> 15;
  }
  for (; at < bytes.length; at++) sum = Math.imul(sum ^ words.getUint8(at), 0xc2b2ae35);
  return sum >>> 0;
}
