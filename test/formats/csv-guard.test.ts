import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardText, unguardText } from '../../src/formats/csv-guard.ts';

const FORMULAS = ['=1+1', '+1', '-1+2', '@SUM(A1)', ' =1', '＝1'];
const REWRITTEN = [
  '560225123456789012345678',
  '007',
  '12e34',
  '1-2',
  '3/4',
  '12:30',
  '5%',
  'mar1',
  '1-Sep',
  'TRUE',
];

test.each([...FORMULAS, ...REWRITTEN])('%j is kept as text', (text) => {
  expect(guardText(text)).toBe(`'${text}`);
});

test.each(['lucky', 'a1b2c3', 'house:123', "'quoted'", '</script><b>=1+1', ''])(
  '%j is left alone',
  (text) => {
    expect(guardText(text)).toBe(text);
    expect(unguardText(text)).toBe(text);
  },
);

test('a guard always comes off again, and leaves no formula', () => {
  const texts = fc.string({ unit: fc.constantFrom(..."''=+-@ \t1e.ax"), maxLength: 6 });
  const property = fc.property(texts, (text) => {
    expect(unguardText(guardText(text))).toBe(text);
    expect(guardText(text)).not.toMatch(/^[=+\-@\s]/);
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

test.each([
  ['a;=1+1;', "'a;'=1+1;"],
  ['a\t@x\n-1', "'a\t'@x\n'-1"],
  ['\t=1', "'\t'=1"],
  ['\r=1', "'\r'=1"],
  ['a;"=1', `'a;'"=1`],
  ["a;'=1", "'a;''=1"],
])('%j stays text where a spreadsheet splits it', (text, cell) => {
  expect([guardText(text), unguardText(cell)]).toEqual([cell, text]);
});

test('no piece between semicolons, tabs or line breaks is a formula, and each guard comes off again', () => {
  const texts = fc.string({ unit: fc.constantFrom(...`''";;\t\r\n =+-@＝a1`), maxLength: 8 });
  const property = fc.property(texts, (text) => {
    expect(unguardText(guardText(text))).toBe(text);
    expect(guardText(text)).not.toMatch(/[;\t\r\n]["\s]*[=+\-@＝]/);
  });
  fc.assert(property, { seed: 7, numRuns: 5000 });
});

test.each([
  ["a;'=1", "a;'=1"],
  ["'a;=1", "'a;=1"],
  ["'=a;=1", '=a;=1'],
])('%j, from a file that guards only the start, is %j', (cell, text) => {
  expect(unguardText(cell)).toBe(text);
});
