import { createHash, createHmac } from 'node:crypto';

// Rolls by each site's published method, apart from the code under test.

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export const [SEED_A, SEED_B] = [sha256('first pair'), sha256('second pair')];

export function stakeRoll(serverSeed: string, clientSeed: string, nonce: number, separator = ':') {
  const word = createHmac('sha256', serverSeed)
    .update([clientSeed, nonce, 0].join(separator))
    .digest()
    .readUInt32BE();
  return Math.floor((word / 2 ** 32) * 10_001) / 100;
}

const fiveHex = (digest: string) =>
  digest
    .match(/.{5}/g)
    .map((hex) => Number.parseInt(hex, 16))
    .find((value) => value < 1e6) % 10_000;

export const duckDiceNumber = (nonce: number) =>
  fiveHex(createHash('sha512').update(`${SEED_A}pond${nonce}`).digest('hex'));

export const bitslerRoll = (nonce: number) =>
  fiveHex(createHmac('sha512', SEED_A).update(`kite,${nonce}`).digest('hex')) / 100;

export const oldBitslerRoll = (nonce: number) =>
  (createHash('sha1').update(`${SEED_A}-kite-${nonce}`).digest().readUInt32BE() % 10_000) / 100;

export const csv = (...rows: unknown[][]) => `${rows.map((cells) => cells.join(',')).join('\n')}\n`;

export const NAMES = ['Site', 'Game', 'Server Seed', 'Client Seed', 'Nonce', 'Result'];

/** An honest row under `NAMES`. */
export const diceRow = (nonce: number, seed = SEED_A) => [
  'stake',
  'dice',
  seed,
  'elm',
  nonce,
  stakeRoll(seed, 'elm', nonce),
];
