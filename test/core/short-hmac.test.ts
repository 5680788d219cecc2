import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SHORT_MESSAGE, ShortHmac } from '../../src/core/schemes/short-hmac.ts';

test("gives Node's HMAC for any key and any message of one block", () => {
  const output = new Uint8Array(32);
  const mac = new ShortHmac(output);
  const bytes = (maxLength) => fc.uint8Array({ maxLength, size: 'max' });
  const property = fc.property(
    bytes(140),
    fc.array(bytes(MAX_SHORT_MESSAGE), { minLength: 1 }),
    (key, messages) => {
      mac.takeKey(key);
      for (const message of messages) {
        mac.write(message);
        expect(Buffer.from(output)).toEqual(createHmac('sha256', key).update(message).digest());
      }
    },
  );
  fc.assert(property, { seed: 2104, numRuns: 400 });
});
