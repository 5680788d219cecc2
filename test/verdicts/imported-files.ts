import { createHash, createHmac } from 'node:crypto';
import { enveloped } from '../formats/saved-files.ts';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** Stake's published method. */
export function roll(seed: string, clientSeed: string, nonce: number): number {
  const float =
    createHmac('sha256', seed).update(`${clientSeed}:${nonce}:0`).digest().readUInt32BE() / 2 ** 32;
  return Math.floor(float * 10_001) / 100;
}

export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const csvOf = (rows: object[]) =>
  `${[Object.keys(rows[0]), ...rows.map((row) => Object.values(row))].map((cells) => cells.join()).join('\n')}\n`;

/** Honest rows of one pair. `shows` is what they say of the server seed. */
export function diceRows({ seed, from, to, shows = 'seed', clientSeed = 'mine', showsClientSeed = true }) {
  return range(from, to).map((nonce) => ({
    Site: 'stake',
    Game: 'dice',
    ...(shows === 'seed' && { 'Server Seed': seed }),
    ...(shows === 'hash' && { 'Server Seed Hash': sha256(seed) }),
    ...(showsClientSeed && { 'Client Seed': clientSeed }),
    Nonce: nonce,
    Result: roll(seed, clientSeed, nonce),
  }));
}

export const diceCsv = (pair) => csvOf(diceRows(pair));

/** The practice casino's dice as its archive would hold them. */
export function archiveOf({ account }, hash: string, more = {}) {
  const bets = [...account.bets.values()].map(({ id, iid, nonce, round }) =>
    enveloped({
      ...{ id, iid, nonce, type: 'casino', gameName: 'dice', clientSeed: 'lucky Otter' },
      serverSeedHash: hash,
      stateDice: round.state,
      ...more,
    }),
  );
  return JSON.stringify(bets);
}

/** The CSV that the log saves of all its sessions. */
export async function logAsCsv(rig) {
  const { writeSelection } = await rig.pages.loadOverview();
  let csv = '';
  for await (const bytes of writeSelection({ search: '', limit: 9 }, 'all')) csv += Buffer.from(bytes);
  return csv;
}
