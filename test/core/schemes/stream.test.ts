import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CURSOR_HMAC, FLOATS, sample } from '../../../src/core/schemes/parts.ts';
import { drawSample } from '../../../src/core/schemes/sample.ts';
import { Stream } from '../../../src/core/schemes/stream.ts';

function spliced(hash, nonce, size, count) {
  const digests = Array.from({ length: Math.ceil(count / 8) }, (_, cursor) =>
    createHmac(hash, 'server').update(`client:${nonce}:${cursor}`).digest(),
  );
  const bytes = Buffer.concat(digests);
  const list = Array.from({ length: size }, (_, i) => i + 1);
  return Array.from({ length: count }, (_, i) => {
    const float = bytes.readUInt32BE(4 * i) / 2 ** 32;
    return list.splice(Math.floor(float * list.length), 1)[0];
  });
}

test('a draw takes what splicing a list takes, with its working or without', () => {
  const draw = sample('remove', 1);
  const property = fc.property(
    fc.constantFrom('sha256', 'sha512'),
    fc.nat(),
    fc.nat(64),
    fc.nat(64),
    (hash, nonce, count, left) => {
      const method = { digest: { ...CURSOR_HMAC, hash }, numbers: FLOATS, draw };
      const seeds = { serverSeed: 'server', clientSeed: 'client', nonce };
      const drawn = (trace) => drawSample(Stream.open(method, seeds, trace), draw, count + left, count);
      const expected = spliced(hash, nonce, count + left, count);
      const trace = { digests: [], draws: [], sorts: [] };
      expect(drawn(undefined)).toEqual(expected);
      expect(drawn(trace)).toEqual(expected);
      expect(trace.draws.map(({ gives }) => gives)).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 24, numRuns: 300 });
});
