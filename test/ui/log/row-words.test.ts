import { expect, test } from 'vitest';
import { resultInShort } from '../../../src/ui/log/rounds/row-words.ts';
import { ORIGINALS } from '../../sites/published.ts';

test.each(ORIGINALS)("a row's result is short in $game", (round) => {
  expect(resultInShort(round)).toMatch(/^[^–].{0,40}$/);
});

test.each([
  ['diamonds', {}, { gems: ['red'], multiplier: 2 }, '2.00×'],
  ['pump', {}, { safeSteps: 9 }, '9 clear steps'],
  ['bars', {}, { multipliers: [0.4, 0.6, 3, 0.4, 9, 0.4] }, '0.4 0.6 3 0.4 9 …'],
  ['moles', { moles: 1, picks: [5, 1] }, { holes: [[5], [0]] }, 'lost on pick 2'],
  ['scarab-spin', {}, { spins: Array(181).fill([1, 2, 3, 4, 5]) }, '181 spins'],
])('%s with %j and its result reads briefly', (game, params, outcome, text) => {
  expect(resultInShort({ game, params, outcome })).toBe(text);
});
