import { expect, test } from 'vitest';
import { ruleFromSpec } from '../../../src/core/schemes/method-choice.ts';

test.each([
  ['a found method', true, 1.01, 'method-unconfirmed'],
  ['a found method', true, 1.02, undefined],
  ['a known method', false, 1.01, undefined],
])(
  'where %s (open to limits: %s) deals 1.00, a limbo of %s is excused as %s',
  (_, mayCap, result, excuse) => {
    const rule = ruleFromSpec('limbo', {
      digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}' },
      numbers: { digits: 13, reduce: 'scale' },
      draw: { kind: 'limbo', formula: 'complement', edge: 1, places: 2, mayCap },
    });
    expect(rule.whyUnchecked({}, { result }, { result: 1 })).toBe(excuse);
  },
);
