import type { DigestSpec } from './spec.ts';

export const HASH_NAMES = { sha256: 'SHA-256', sha512: 'SHA-512', sha1: 'SHA-1' };

/** As a site's own page would print it: `HMAC-SHA-256({server}, {client}:{nonce})`. */
export function digestFormula({ suffix, ...digest }: DigestSpec): string {
  const { hash, key, message, hexKey, label = '' } = digest;
  if (suffix !== undefined) return `${HASH_NAMES[hash]}(${digestFormula(digest)}${suffix})`;
  const text = message.replaceAll('{label}', label);
  if (key === undefined) return `${HASH_NAMES[hash]}(${text})`;
  return `HMAC-${HASH_NAMES[hash]}(${hexKey ? `hex ${key}` : key}, ${text})`;
}
