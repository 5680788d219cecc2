import type { DigestSpec, DrawOf, NumberSpec } from './spec.ts';

/** HMAC-SHA256 of `client:nonce:cursor` under the server seed. */
export const CURSOR_HMAC: DigestSpec = {
  hash: 'sha256',
  key: '{server}',
  message: '{client}:{nonce}:{cursor}',
};

/** Four bytes over 2^32, scaled to the range. */
export const FLOATS: NumberSpec = { digits: 8, reduce: 'scale' };

/** Thirteen hex characters over 2^52. */
export const FLOATS_52: NumberSpec = { digits: 13, reduce: 'scale' };

/** 32-bit words with rejection sampling. */
export const UNBIASED_WORDS: NumberSpec = { digits: 8, reduce: 'unbiased' };

/** The first group of five hex characters that is below a million, modulo the range. */
export const FIVE_HEX: NumberSpec = { digits: 5, reduce: 'modulo', rejectFrom: 1_000_000 };

export const ROLL_TO_100: DrawOf<'roll'> = { kind: 'roll', range: 10_001, divisor: 100 };
export const ROLL_TO_99_99: DrawOf<'roll'> = { kind: 'roll', range: 10_000, divisor: 100 };
export const EACH: DrawOf<'each'> = { kind: 'each' };

export function sample(by: DrawOf<'sample'>['by'], first: 0 | 1): DrawOf<'sample'> {
  return { kind: 'sample', by, first };
}

export function limboDraw(formula: DrawOf<'limbo'>['formula'], edge: number): DrawOf<'limbo'> {
  return { kind: 'limbo', formula, edge, places: 2 };
}
