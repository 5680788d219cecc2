import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { diagnose, SITE_RULES } from '../../src/index.ts';
import { ORACLE } from '../sites/oracle.ts';

const SEEDS = { serverSeed: 'server seed', clientSeed: 'client seed', nonce: 1 };
const HASH = createHash('sha256').update('server seed').digest('hex');
const HEX = 'c5777675456c54fb9096287dfb1cd804';

const dice = (roll, seeds = {}, hash = undefined) => ({
  seeds: { ...SEEDS, ...seeds },
  play: { game: 'dice', params: {}, outcome: { roll } },
  hash,
});
const mines = (tiles, seeds = {}) => ({
  seeds: { ...SEEDS, ...seeds },
  play: { game: 'mines', params: { mines: tiles.length }, outcome: { mines: tiles } },
});
const causeOf = (rounds, site = 'stake') => diagnose(SITE_RULES[site], rounds, Object.values(SITE_RULES));
const hexRoll = (site) =>
  dice(ORACLE[site].dice({ s: HEX, c: 'client seed', n: 1 }, {}).roll, { serverSeed: HEX });

it.each([
  [[dice(53.86)], { cause: 'nonce-off-by-one', shift: 1 }],
  [[dice(38.82), dice(74.67, { nonce: 2 })], { cause: 'nonce-off-by-one', shift: -1 }],
  [[dice(79.45)], { cause: 'seeds-swapped' }],
  [[dice(74.67, { serverSeed: 'client seed', clientSeed: 'server seed' }, HASH)], { cause: 'seeds-swapped' }],
  [[dice(74.67, { clientSeed: 'client seed ' })], { cause: 'stray-spaces' }],
  [[dice(74.67, { serverSeed: ' server seed' }, HASH)], { cause: 'stray-spaces' }],
  [[dice(74.67, { clientSeed: 'client seed\u00a0' })], { cause: 'invisible-character', character: 0xa0 }],
  [[dice(74.67, { clientSeed: 'client\u202fseed' })], { cause: 'invisible-character', character: 0x202f }],
  [[dice(74.67, { clientSeed: 'cli\u00a0ent seed' })], { cause: 'invisible-character' }],
  [[dice(74.67, { serverSeed: '\u200eserver se\u00aded' }, HASH)], { cause: 'invisible-character' }],
  [[dice(16.44)], { cause: 'stray-spaces' }],
  [[dice(74.67, { serverSeed: HASH }, HASH)], { cause: 'hash-as-seed' }],
  [[dice(25.73, {}, HASH)], { cause: 'hash-as-seed' }],
  [
    [dice(74.67, {}, createHash('sha512').update('server seed').digest('hex'))],
    { cause: 'other-commitment' },
  ],
  [[mines([19, 16, 6])], { cause: 'tile-numbering', shift: -1 }],
  [[hexRoll('bitsler')], { cause: 'other-scheme', site: 'bitsler' }],
])('%j has the cause %j', (rounds, cause) => {
  expect(causeOf(rounds)).toMatchObject(cause);
});

it('tells a key taken as bytes from one taken as text', () => {
  const asBytes = ORACLE.stake.dice({ s: Buffer.from(HEX, 'hex'), c: 'client seed', n: 1 }).roll;
  expect(causeOf([dice(asBytes, { serverSeed: HEX })]).cause).toBe('seed-as-bytes');
  // A bet in ProvablyFair-org/liqd-mines has its mine on 24; a key taken as text gives 7.
  expect(
    causeOf([mines([7], { serverSeed: HEX, clientSeed: 'audit5065faa79b0b', nonce: 0 })], 'liqd').cause,
  ).toBe('seed-as-text');
});

it('sees a seed and its hash in each other’s places', () => {
  const hash = createHash('sha256')
    .update(HEX + HEX)
    .digest('hex');
  expect(causeOf([dice(1, { serverSeed: hash }, HEX + HEX)]).cause).toBe('seed-and-hash-swapped');
});

it.each([
  ['nothing is wrong', [dice(74.67, {}, HASH)]],
  ['there are no rounds', []],
  ['a roll was altered', [dice(12.34)]],
  ['a cause explains only some rounds', [dice(53.86), dice(38.82, { nonce: 0 })]],
  ['the cause leaves the hash unexplained', [dice(53.86, {}, 'a'.repeat(64))]],
  [
    'luck alone would make one fit',
    [{ seeds: SEEDS, play: { game: 'mines', params: { mines: 3 }, outcome: { safe: [18] } } }],
  ],
])('names no cause when %s', (_when, rounds) => {
  expect(causeOf(rounds)).toBeUndefined();
});
