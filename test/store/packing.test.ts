import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/core/journal/packing.ts';

const item = fc.record(
  {
    kind: fc.constantFrom('round', 'pair'),
    id: fc.constantFrom('a', 'b', '[]'),
    params: fc.constantFrom({}, { mines: 3 }, { mines: 3, picks: [1] }),
    open: fc.constantFrom(true, undefined),
    nonce: fc.constantFrom(0, 1),
  },
  { requiredKeys: ['kind'] },
);

test('any run of observations unpacks to what plain JSON would give', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ recorder: fc.string(), items: fc.array(item) })), (batches) => {
      expect(unpack(pack(batches))).toStrictEqual(JSON.parse(JSON.stringify(batches)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('long runs of any JSON values unpack to the same text', () => {
  const key = fc.constantFrom('a', 'b', 'all', 'steps', '7', '__proto__', 'constructor');
  const whole = fc.oneof(fc.nat(3), fc.maxSafeNat());
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 2 }, whole, fc.jsonValue({ maxDepth: 1 }), tie('fields')),
    fields: fc
      .array(fc.tuple(key, fc.option(tie('value'), { nil: undefined })), { maxLength: 3 })
      .map(Object.fromEntries),
  }));
  const runOf = (part) => fc.array(part, { maxLength: 150, size: 'max' });
  const repeats = fc
    .array(value, { minLength: 1, maxLength: 20 })
    .chain((few) => runOf(fc.constantFrom(...few)));
  const property = fc.property(fc.oneof(runOf(value), runOf(whole), repeats), (values) => {
    const batches = [{ recorder: 'tab', items: values.map((value, seq) => ({ seq, value })) }];
    expect(JSON.stringify(unpack(pack(batches)))).toBe(JSON.stringify(batches));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a chunk of the first release still unpacks', () => {
  const page =
    '[{"recorder":"tab","items":[[{"kind":"round","id":"a","seq":0}],{"seq":1},[{"kind":"gap"}]]}]';
  const items = [{ kind: 'round', id: 'a', seq: 0 }, { kind: 'round', id: 'a', seq: 1 }, { kind: 'gap' }];
  expect(unpack(page)).toEqual([{ recorder: 'tab', items }]);
});

test('a chunk by columns, as it is stored, still unpacks', () => {
  const fields = {
    seq: { from: 4, steps: { all: 2 } },
    id: ['a', 'b'],
    game: { choices: ['dice', 'keno'], order: [1, 0] },
  };
  const rounds = { like: { kind: 'round', seq: null, id: null, game: null }, fields };
  const items = { groups: [rounds, { all: { kind: 'gap' } }], order: [0, 1, 0] };
  expect(unpack(JSON.stringify({ heads: { all: { recorder: 'tab' } }, sizes: [2, 1], items }))).toEqual([
    { recorder: 'tab', items: [{ kind: 'round', seq: 4, id: 'a', game: 'keno' }, { kind: 'gap' }] },
    { recorder: 'tab', items: [{ kind: 'round', seq: 6, id: 'b', game: 'dice' }] },
  ]);
});
