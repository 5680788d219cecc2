import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { PlaySchema } from '../../src/core/play.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { ARCHIVE, CSV, ROUNDS, read } from './saved-files.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 300);

const SPLINTERS = [
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  '[',
  ']',
  '{',
  '}',
  '-',
  '.',
  'E+99',
  '1e999',
  '\\',
  "'",
  '|',
  ' ',
  '\0',
  'null',
  '__proto__',
  'constructor',
  '😀',
  '9'.repeat(90),
];

const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(12),
  insert: fc.oneof(
    fc.constantFrom(...SPLINTERS).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  ),
});

const outcomeOf = (bytes: Uint8Array, size: number) =>
  read(bytes, { size }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return 'refused' as const;
  });

it.each(Object.entries({ CSV, ROUNDS, ARCHIVE, SEMICOLONS: CSV.replaceAll(',', ';') }))(
  'a damaged %s file gives valid rounds or an InputError, whatever its chunks',
  async (_, text) => {
    const damage = fc.array(edit, { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(damage, fc.integer({ min: 3, max: 300 }), async (edits, size) => {
      let bytes = Buffer.from(text);
      for (const { at, remove, insert } of edits) {
        const start = at % bytes.length;
        bytes = Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
      }
      const whole = await outcomeOf(bytes, 65_536);
      expect(await outcomeOf(bytes, size)).toEqual(whole);
      if (whole !== 'refused') for (const round of whole.rounds) v.parse(PlaySchema, round);
    });
    await fc.assert(property, { seed: 6, numRuns });
  },
  numRuns * 100,
);
