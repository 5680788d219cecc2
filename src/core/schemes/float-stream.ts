import { CURSOR_HMAC, EACH, FLOATS, ROLL_TO_100, sample } from './parts.ts';
import type { Draw, MethodSpec } from './spec.ts';

/** The common convention: HMAC-SHA256 of `client:nonce:cursor`, four bytes to a float. */
export function floatStream<D extends Draw>(draw: D): MethodSpec<D> {
  return { digest: CURSOR_HMAC, numbers: FLOATS, draw };
}

/** Its usual methods, named as a rule lists them. */
export const FLOAT_ROLL = { standard: floatStream(ROLL_TO_100) };
export const FLOAT_EACH = { standard: floatStream(EACH) };
export const FLOAT_DRAW_FROM_0 = { standard: floatStream(sample('remove', 0)) };
export const FLOAT_DRAW_FROM_1 = { standard: floatStream(sample('remove', 1)) };
