import { FLOATS, FLOATS_52, limboDraw } from '../schemes/parts.ts';
import type { DigestSpec } from '../schemes/spec.ts';
import type { CrashFormula } from './crash-rule.ts';

/** `{server}` is the round's hash, and `{client}` its salt. */
export const HASH_AS_KEY: DigestSpec = { hash: 'sha256', key: '{server}', message: '{client}' };
export const SALT_AS_KEY: DigestSpec = {
  hash: 'sha256',
  key: '{client}',
  message: '{server}',
  hexMessage: true,
};
export const HASH_ITSELF: DigestSpec = {
  hash: 'sha256',
  message: '{server}',
  hexMessage: true,
  unhashed: true,
};

/** R × 2^32 ÷ (n + 1), with n the first 32 bits of HMAC(hash, salt). */
export const from32Bits = (edge: number): CrashFormula => ({
  digest: HASH_AS_KEY,
  numbers: FLOATS,
  draw: { ...limboDraw('steps', edge), steps: 2 ** 32 },
});

/** R ÷ (1 − f), with f the first 52 bits of HMAC(salt, the hash's bytes). */
export const from52Bits = (edge: number): CrashFormula => ({
  digest: SALT_AS_KEY,
  numbers: FLOATS_52,
  draw: limboDraw('complement', edge),
});

/** 1 if all of HMAC(hash, salt) is a multiple of `every`, or else R ÷ (1 − f) + 1 − R, with f its first 52 bits. */
export const withInstantBust = (edge: number, every: number): CrashFormula => ({
  digest: HASH_AS_KEY,
  numbers: FLOATS_52,
  draw: { ...limboDraw('shifted', edge), bust: { every, digits: 64 } },
});
