// The houses deal with node:crypto and import nothing from src, so one mistake cannot sit on both sides.
import { createHash, createHmac } from 'node:crypto';

export { draw, floatsOf, sha256 } from '../casino/deal.mjs';

export const sha512 = (text) => createHash('sha512').update(text).digest();
export const hmac = (key, message, hash = 'sha256') => createHmac(hash, key).update(message).digest();
export const bytes = (hex) => Buffer.from(hex, 'hex');
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** The digest of Duel and LIQD, whose key is the seed's bytes. */
export const byteKeyed = ({ serverSeed, clientSeed, nonce }, ...step) =>
  hmac(bytes(serverSeed), [clientSeed, nonce, ...step].join(':'));

/** Five hex characters at a time, until one is below a million. */
export const five = (digest) =>
  digest
    .toString('hex')
    .match(/.{5}/g)
    .map((part) => Number.parseInt(part, 16))
    .find((value) => value < 1e6);

/** The first 32-bit word that can be reduced without bias, reduced. */
export const below = (digest, limit) =>
  range(8)
    .map((word) => digest.readUInt32BE(word * 4))
    .find((word) => word < 2 ** 32 - (2 ** 32 % limit)) % limit;

/** The addend keeps 0.29 × 100, which is 28.999…, from being cut to 28. */
export const cut = (value, places) => Math.floor(value * 10 ** places + 1e-6) / 10 ** places;
export const rounded = (value, places) => Number(value.toFixed(places));
