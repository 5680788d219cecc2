import { hmac } from '@noble/hashes/hmac.js';
import { keccak_256, sha3_256, sha3_512 } from '@noble/hashes/sha3.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { cutHash, decodeHex, HASHES } from './commitment.ts';

const JOINTS = ['', ':', '-', '|', '_'];

/**
 * Whether a hash comes from a seed in a way that is met in practice but that the audit does not verify: by
 * another function, by hashing twice, or together with other values. Such a seed must not be called wrong.
 */
export function commitsInOtherWay(seed: string, hash: string, others: readonly string[]): boolean {
  const text = utf8ToBytes(seed);
  const forms = [text, decodeHex(seed.replace(/^0x/, ''))].filter((form) => form !== undefined);
  const lists = others.flatMap((one) => [[one], ...others.map((two) => [one, two])]);
  const extras = JOINTS.flatMap((joint) => lists.map((list) => ({ joint, extra: list.join(joint) })));
  const digests = [keccak_256, sha3_256, sha3_512].flatMap((digest) => forms.map((form) => digest(form)));
  for (const digest of Object.values(HASHES)) {
    for (const once of forms.map((form) => digest(form))) {
      digests.push(once, digest(once), digest(utf8ToBytes(bytesToHex(once))));
    }
    for (const { joint, extra } of [{ joint: '', extra: '' }, ...extras]) {
      const bytes = utf8ToBytes(extra);
      digests.push(digest(utf8ToBytes(seed + joint + extra)), digest(utf8ToBytes(extra + joint + seed)));
      digests.push(hmac(digest, text, bytes), hmac(digest, bytes, text));
    }
  }
  return digests.map(bytesToHex).some((whole) => whole === hash || cutHash(whole) === hash);
}
