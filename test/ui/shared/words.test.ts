import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FINDING_LEVELS, UNCHECKED_REASONS } from '../../../src/core/verdict.ts';
import { safeFileName } from '../../../src/ui/shared/download.ts';
import { describeFinding, describeUnchecked } from '../../../src/ui/shared/finding-words.ts';
import { formatDecimal, formatUtc } from '../../../src/ui/shared/format.ts';
import { gameName } from '../../../src/ui/shared/names.ts';
import { plural, t } from '../../../src/ui/shared/t.ts';

describe('messages outside an extension', () => {
  test('take the plural form, and the count in the player’s format', () => {
    expect(plural('logRounds', 1)).toBe('1 round');
    expect(plural('logRounds', 12_000)).toBe(`${(12_000).toLocaleString()} rounds`);
  });

  test('leave a dollar sign in a value alone', () => {
    expect(t('findingClientSeedChangedDetail', '$2 $& $$', 'b')).toBe(
      'Yours was “$2 $& $$”. The casino has “b”.',
    );
  });

  test('keep a game’s own name, even one that every object has', () => {
    expect(['mines', 'drill', 'constructor'].map(gameName)).toEqual(['Mines', 'Drill', 'Constructor']);
  });
});

test('an amount keeps digits that a float would lose', () => {
  expect(formatDecimal('123456789.123456789012').replace(/\D/g, '')).toBe('123456789123456789012');
});

test('a time for a complaint is in UTC', () => {
  expect(formatUtc(Date.UTC(2026, 0, 2, 3, 4, 5, 678))).toBe('2026-01-02 03:04:05 UTC');
});

describe('findings', () => {
  test.each(Object.keys(FINDING_LEVELS))('%s has its words, also with no data', (code) => {
    const { headline, explanation, next, detail = '' } = describeFinding({ code, count: 2, data: {} });
    for (const text of [headline, explanation, next]) expect(text).toMatch(/^[A-Z0-9]\S* /);
    expect([headline, explanation, next, detail].join()).not.toMatch(/undefined|NaN|\$\d/);
  });

  test('each reason for an unchecked round has words of its own', () => {
    const words = UNCHECKED_REASONS.flatMap((reason) => Object.values(describeUnchecked(reason)));
    expect(new Set(words).size).toBe(2 * UNCHECKED_REASONS.length);
  });

  test('a short payment says by how much, and the return that it implies', () => {
    const data = {
      subject: 'payout',
      shown: '194',
      expected: '200',
      difference: '6',
      currency: 'btc',
      impliedReturn: 96,
    };
    expect(describeFinding({ code: 'payout-mismatch', count: 1, data }).detail).toMatch(
      /gave 194\sBTC where the rule gives 200\sBTC, a difference of 6\sBTC\. .* 96\s?%/,
    );
  });
});

describe('file names', () => {
  test.each([
    ['../../etc/passwd.json', 'etc-passwd.json'],
    ['casino.test:8080 </script>.html', 'casino.test-8080-script.html'],
    ['bill\u202egpj.exe.csv', 'bill-gpj.exe.csv'],
    ['NUL.json', '_NUL.json'],
    ['///.png', 'fair-witness.png'],
  ])('%j becomes %j', (given, safe) => expect(safeFileName(given)).toBe(safe));

  test('any text gives a short, plain name of the same type', () => {
    const isPlain = (text: string) =>
      /^[\p{L}\p{N}_][\p{L}\p{N}._-]{0,100}\.json$/u.test(safeFileName(`${text}.json`));
    fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), isPlain), { seed: 1 });
  });
});
