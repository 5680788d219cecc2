import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Message } from './message.ts';

export function commitsTo(seed: string, hash: string | undefined): boolean {
  if (!hash) return false;
  const digest = hash.length === 64 ? sha256 : sha512;
  const forms = [utf8ToBytes(seed), ...(/^([0-9a-f]{2})+$/i.test(seed) ? [hexToBytes(seed)] : [])];
  return forms.some((bytes) => bytesToHex(digest(bytes)) === hash);
}

/** Some sites hash the seed together with a salt or the other seeds. We cannot judge that, so we must not accuse it. */
export function commitsWithOthers(seed: string, hash: string, ...messages: Message[]): boolean {
  const others = messages
    .flatMap(({ leaves }) => leaves)
    .filter(
      ({ name, value }) => /salt|secret|seed|nonce/.test(name) && typeof value !== 'object' && value !== seed,
    )
    .map(({ value }) => String(value))
    .slice(0, 6);
  const lists = others.flatMap((one) => [[seed, one], [one, seed], ...others.map((two) => [seed, one, two])]);
  return lists.some((parts) => ['', ':', '-', '|', '_'].some((joint) => commitsTo(parts.join(joint), hash)));
}
