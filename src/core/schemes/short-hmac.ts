// HMAC-SHA256 (RFC 2104, FIPS 180-4) of messages that fit one block, as a round's do. This is a fifth of a long check,
// and the library keeps its block function to itself: going through its hash objects takes half as long again.
import { sha256 } from '@noble/hashes/sha2.js';

const BLOCK_BYTES = 64;
const END_MARK = 0x80;
const [INNER_PAD, OUTER_PAD] = [0x36, 0x5c];

/** The end mark takes a byte of the block, and the length eight. */
export const MAX_SHORT_MESSAGE = BLOCK_BYTES - 9;

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++)
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

const fractionBits = (number: number): number => (number % 1) * 2 ** 32;
const K = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));
const INITIAL = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));

/** The block in hand, and then its schedule. */
const W = new Int32Array(64);

/**
 * Takes the block in `W` from the state `from` to the first eight words of `to`, which may be `W`.
 * The rotations are written out because Firefox does not inline a function for them.
 */
function compress(from: Int32Array, to: Int32Array): void {
  for (let at = 16; at < 64; at++) {
    const x = W[at - 15] as number;
    const y = W[at - 2] as number;
    const mixed =
      (((x >>> 7) | (x << 25)) ^ ((x >>> 18) | (x << 14)) ^ (x >>> 3)) +
      (((y >>> 17) | (y << 15)) ^ ((y >>> 19) | (y << 13)) ^ (y >>> 10));
    W[at] = mixed + (W[at - 16] as number) + (W[at - 7] as number);
  }
  let a = from[0] as number;
  let b = from[1] as number;
  let c = from[2] as number;
  let d = from[3] as number;
  let e = from[4] as number;
  let f = from[5] as number;
  let g = from[6] as number;
  let h = from[7] as number;
  for (let at = 0; at < 64; at++) {
    const choice =
      (((e >>> 6) | (e << 26)) ^ ((e >>> 11) | (e << 21)) ^ ((e >>> 25) | (e << 7))) + (g ^ (e & (f ^ g)));
    const majority =
      (((a >>> 2) | (a << 30)) ^ ((a >>> 13) | (a << 19)) ^ ((a >>> 22) | (a << 10))) +
      ((a & b) ^ (c & (a ^ b)));
    const sum = (h + choice + (K[at] as number) + (W[at] as number)) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + sum) | 0;
    d = c;
    c = b;
    b = a;
    a = (sum + majority) | 0;
  }
  to[0] = a + (from[0] as number);
  to[1] = b + (from[1] as number);
  to[2] = c + (from[2] as number);
  to[3] = d + (from[3] as number);
  to[4] = e + (from[4] as number);
  to[5] = f + (from[5] as number);
  to[6] = g + (from[6] as number);
  to[7] = h + (from[7] as number);
}

const putByte = (at: number, byte: number): void => {
  W[at >> 2] = (W[at >> 2] as number) ^ (byte << (24 - 8 * (at & 3)));
};

function loadBlock(bytes: Uint8Array, pad: number): void {
  for (let word = 0; word < 16; word++) W[word] = pad * 0x01010101;
  for (let at = 0; at < bytes.length; at++) putByte(at, bytes[at] as number);
}

/** Ends a hash whose first block was the key's, and whose second holds `size` bytes. */
function finish(keyed: Int32Array, size: number): void {
  putByte(size, END_MARK);
  W[15] = 8 * (BLOCK_BYTES + size);
  compress(keyed, W);
}

export class ShortHmac {
  private readonly inner = new Int32Array(8);
  private readonly outer = new Int32Array(8);
  private readonly output: DataView;

  constructor(output: Uint8Array) {
    this.output = new DataView(output.buffer, output.byteOffset);
  }

  takeKey(given: Uint8Array): void {
    const key = given.length > BLOCK_BYTES ? sha256(given) : given;
    loadBlock(key, INNER_PAD);
    compress(INITIAL, this.inner);
    loadBlock(key, OUTER_PAD);
    compress(INITIAL, this.outer);
  }

  write(message: Uint8Array): void {
    loadBlock(message, 0);
    finish(this.inner, message.length);
    for (let word = 8; word < 16; word++) W[word] = 0;
    finish(this.outer, 32);
    for (let word = 0; word < 8; word++) this.output.setInt32(4 * word, W[word] as number);
  }
}
