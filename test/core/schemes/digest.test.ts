import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestAt } from '../../../src/core/schemes/digest.ts';

const text = (unit) => fc.string({ unit, maxLength: 70, size: 'max' });

test('an HMAC is the one that Node gives, whatever was digested before it', () => {
  const seeds = fc.record({
    serverSeed: fc.oneof(fc.constant('the same key again'), text('grapheme-ascii')),
    clientSeed: fc.oneof(text('grapheme-ascii'), text('grapheme-ascii'), text('binary')),
    nonce: fc.oneof(
      fc.nat(1000),
      fc.integer(),
      fc.maxSafeNat(),
      fc.constantFrom(0.5, 1e9, 2 ** 31, Number.NaN),
    ),
  });
  const property = fc.property(
    fc.constantFrom('sha256', 'sha512'),
    seeds,
    fc.nat(12),
    (hash, seeds, cursor) => {
      const digest = digestAt({ hash, key: '{server}', message: '{client}:{nonce}:{cursor}' }, seeds, cursor);
      const expected = createHmac(hash, seeds.serverSeed).update(
        `${seeds.clientSeed}:${seeds.nonce}:${cursor}`,
      );
      expect(Buffer.from(digest).toString('hex')).toBe(expected.digest('hex'));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
