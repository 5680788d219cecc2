import { expect, test } from 'vitest';
import { readChances, readClaim, readPays } from '../../../src/core/returns/read.ts';

test.each([
  ['5,5 1,8 1', [5.5, 1.8, 1]],
  ['5.5x, 1.8x, 1x', [5.5, 1.8, 1]],
  ['5.5 x\n1.8 ×\r\n1 X\n', [5.5, 1.8, 1]],
  ['5.5,1.8,1', [5.5, 1.8, 1]],
  ['5,5;1,8;1', [5.5, 1.8, 1]],
  ['["5.5", "1.8"]', [5.5, 1.8]],
  ['0,1,2,13', [0, 1, 2, 13]],
  ['[0,4]', [0, 4]],
  ['1K 1,5k 130 .2', [1000, 1500, 130, 0.2]],
  ['1,000x 130x 0.2x', [1000, 130, 0.2]],
  ['1.000 130 0,2', [1000, 130, 0.2]],
  ['1\u00a0000× 0,2×', [1000, 0.2]],
  ['1.125 1.286', [1.125, 1.286]],
  ['12,405.19 2.85', [12405.19, 2.85]],
  ['0,0,2.5,130,1000', [0, 0, 2.5, 130, 1000]],
  ['? 2 – 0', [null, 2, null, 0]],
])('reads the pays %j', (text, pays) => {
  expect(readPays(text)).toEqual({ pays });
});

test.each([
  [' ', { code: 'empty' }],
  ['1 −0,5', { code: 'negative', text: '−0,5' }],
  ['1 two', { code: 'not-a-number', text: 'two' }],
  ['1 2.3.4', { code: 'not-a-number', text: '2.3.4' }],
  ['1 Infinity', { code: 'not-a-number', text: 'Infinity' }],
  ['0 0 1,000', { code: 'ambiguous', text: '1,000', readings: ['1', '1000'] }],
  ['0,00,3,88', { code: 'commas', text: '0,00,3,88' }],
])('refuses the pays %j', (text, problem) => {
  expect(readPays(text)).toEqual({ problem });
});

test('reads a claim with its places, and an edge as what it leaves', () => {
  const texts = ['99', '99,5 %', 'RTP: 99.00%', 'House edge 1%', '0.10% house edge', '0', '100'];
  expect(texts.map((text) => readClaim(text).percent)).toEqual([
    '99',
    '99.5',
    '99.00',
    '99',
    '99.90',
    '0',
    '100',
  ]);
  const refused = ['100.1', '-1', '', 'about', '1e2', '9 9', 'bonus 50%'];
  expect(refused.map((text) => readClaim(text).problem?.code)).toEqual([
    'claim-range',
    'claim-range',
    ...Array(5).fill('claim-unreadable'),
  ]);
});

test('reads chances as fractions, percentages or shares', () => {
  const texts = ['1/2, 3 in 4', '50% 75%', '50 75', '0,5 0,75'];
  for (const text of texts) expect(readChances(text)).toEqual({ chances: [0.5, 0.75] });
});
