import { expect, test } from 'vitest';
import { namedTiles, tileListsIn } from '../../../src/sites/cryptogames/tile-lists.ts';
import { readJson } from '../../../src/sites/toolkit/read-json.ts';

const sorted = (lists) => lists.map(([, tiles]) => tiles.toSorted((a, b) => a - b));
const listsIn = (value, withOneMine = false) =>
  sorted(tileListsIn(readJson(JSON.stringify(value)), withOneMine));

test.each([
  ['numbers', [4, 11, 16]],
  ['numbers from 1', ['5', '12', '17']],
  ['commas', '4, 11, 16'],
  ['dashes', '4-11-16'],
  ['a bar after each', '5|12|17|'],
  ['JSON as text', '[16,4,11]'],
  ['bits', '0000100000010000100000000'],
  ['rows of characters', '....*;.....;.*...;.*...;.....'],
  ['a flag for each tile', [...'0000100000010000100000000'].map((bit) => bit === '1')],
  ['rows', ['00001', '00000', '01000', '01000', '00000'].map((row) => [...row].map(Number))],
  ['columns', ['00000', '00110', '00000', '00000', '10000'].map((row) => [...row].map(Number))],
  [
    'pairs',
    [
      [0, 4],
      [2, 1],
      [3, 1],
    ],
  ],
  [
    'x and y from 1',
    [
      { x: 5, y: 1 },
      { x: 2, y: 3 },
      { x: 2, y: 4 },
    ],
  ],
  ['objects', [{ Position: 4 }, { Position: 11 }, { Position: 16 }]],
])('mines 4, 11 and 16 are among the readings of %s', (_, value) => {
  expect(listsIn(value)).toContainEqual([4, 11, 16]);
});

test.each([
  ['a date', '2026-12-31'],
  ['a time', '12:10:05'],
  ['an address', '10.0.0.1'],
  ['a name of 25 letters', 'AnnabelleSmithWorthington'],
  ['a count', 3],
  ['a tile off the board', [4, 11, 99]],
])('%s gives no tiles', (_, value) => {
  expect(listsIn(value)).toEqual([]);
});

test('a lone number is a board of one mine', () => {
  expect(listsIn('7', true)).toContainEqual([7]);
});

test('picks are gathered from the requests that have them, one or several at a time', () => {
  expect(namedTiles([{ idc: 'BTC' }, { tile: '9' }, { tile: '[0,3]' }])).toEqual([[['tile'], [9, 0, 3]]]);
});
