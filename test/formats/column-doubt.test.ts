import { expect, test } from 'vitest';
import { columnDoubtOf } from '../../src/formats/column-doubt.ts';
import { previewInput } from '../../src/formats/read-input.ts';
import { csvOf, diceRows, sha256 } from '../verdicts/imported-files.ts';
import { inChunks } from './saved-files.ts';

const ROWS = diceRows({ seed: 'server seed', from: 1, to: 6 });

test.for([
  ['an honest sheet with a column of profits', (row) => ({ ...row, Gain: 12.5 }), undefined],
  ['rows that fail however they are read', (row) => ({ ...row, Result: 1, Gain: 12.5 }), undefined],
  ['a sheet without results', ({ Result: _, ...row }) => ({ ...row, Remark: 'ouch' }), undefined],
  [
    'a result under an unknown name',
    ({ Result, ...row }) => ({ ...row, Gain: 12.5, Wurf: Result }),
    ['Wurf', 'result', true],
  ],
  [
    'a Result that is something else',
    (row) => ({ ...row, Result: 1.98, Wurf: row.Result }),
    ['Wurf', 'result', true],
  ],
  [
    'a Nonce that counts rows',
    (row) => ({ ...row, Nonce: row.Nonce + 9, Zug: row.Nonce }),
    ['Zug', 'nonce', true],
  ],
  [
    'a seed under an unknown name',
    ({ 'Server Seed': seed, ...row }) => ({ ...row, 'Server Seed Hash': sha256(seed), Geheim: seed }),
    ['Geheim', 'serverSeed', true],
  ],
  [
    'a possible result that no seed can confirm yet',
    ({ 'Server Seed': seed, Result, ...row }) => ({ ...row, 'Server Seed Hash': sha256(seed), Wurf: Result }),
    ['Wurf', 'result', false],
  ],
])('the doubt about %s', async ([, change, expected]) => {
  const doubt = await columnDoubtOf(await previewInput(inChunks(csvOf(ROWS.map(change)))), {});
  expect(doubt && [doubt.name, doubt.meaning, doubt.fits]).toEqual(expected);
});
