import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { safeFileName } from '../../../src/ui/shared/download.ts';
import { formatAmount, formatUtc } from '../../../src/words/format.ts';
import { gameName } from '../../../src/words/names.ts';
import { plural, t } from '../../../src/words/t.ts';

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
  expect(formatAmount('123456789.123456789012', 20).replace(/\D/g, '')).toBe('123456789123456789012');
});

test('a time for a complaint is in UTC', () => {
  expect(formatUtc(Date.UTC(2026, 0, 2, 3, 4, 5, 678))).toBe('2026-01-02 03:04:05 UTC');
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
