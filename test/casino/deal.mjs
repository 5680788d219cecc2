// The casino deals with node:crypto and imports nothing from src, so one mistake cannot sit on both sides.
import { createHash, createHmac } from 'node:crypto';

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** A function that gives one bet's floats, one after another. */
export function floatsOf({ serverSeed, clientSeed, nonce }) {
  let taken = 0;
  return () => {
    const block = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:${taken >> 3}`);
    return block.digest().readUInt32BE((taken++ % 8) * 4) / 2 ** 32;
  };
}

export function draw(float, count, from) {
  const left = Array.from({ length: from }, (_, index) => index);
  return Array.from({ length: count }, () => left.splice(Math.floor(float() * left.length), 1)[0]);
}

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

export function dealCard(float) {
  const index = Math.floor(float() * 52);
  return { suit: 'DHSC'[index % 4], rank: RANKS[index >> 2] };
}
