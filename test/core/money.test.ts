import fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberOf } from '../../src/core/money.ts';

test('numberOf reads any text as Number does', () => {
  const decimal = fc.stringMatching(/^\d{0,9}\.?\d{0,16}$/);
  const nearly = fc.string({ unit: fc.constantFrom(...'0159.e-+x /:') });
  const property = fc.property(fc.oneof(decimal, nearly), (text) => Object.is(numberOf(text), Number(text)));
  fc.assert(property, { seed: 7, numRuns: 5000, examples: [[''], ['.'], ['999999999999999']] });
  expect(numberOf(undefined)).toBeNaN();
});
