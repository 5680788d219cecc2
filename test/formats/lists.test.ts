import { expect, test } from 'vitest';
import { decimalsOf, wordsOf } from '../../src/formats/lists.ts';

test.each([
  ['2.94 1.77 6.1', [2.94, 1.77, 6.1]],
  ['[2.94,1.77, 6.1]', [2.94, 1.77, 6.1]],
  ['2,94 1,77 6', [2.94, 1.77, 6]],
  ['2,94; 1,77', [2.94, 1.77]],
  ['1,5, 1, 0,4', [1.5, 1, 0.4]],
  ['1.5× 1x 0.4×', [1.5, 1, 0.4]],
  ['2,1,2', [2, 1, 2]],
  ['0,5', [0.5]],
  ['1,5', undefined],
  ['1,5,1,0,4', undefined],
  ['1.5 two', undefined],
])('%j holds the numbers %j', (text, numbers) => expect(decimalsOf(text)).toEqual(numbers));

test.each([
  ['Heads, tails;HEADS', ['heads', 'tails', 'heads']],
  ['["s1","wild"]', ['s1', 'wild']],
  ['=heads', undefined],
])('%j holds the words %j', (text, words) => expect(wordsOf(text)).toEqual(words));
