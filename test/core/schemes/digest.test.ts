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

test('a run of rounds under one pair of seeds is digested as Node does, however its counters change', () => {
  const messages = {
    '{client}:{nonce}:{cursor}': ({ client, nonce, cursor }) => `${client}:${nonce}:${cursor}`,
    '{cursor}{nonce}{label}': ({ nonce, cursor, label }) => `${cursor}${nonce}${label}`,
    '{nonce+cursor}-{server}': ({ server, nonce, cursor }) => `${nonce + cursor}-${server}`,
  };
  const mostly = (usual, ...others) => fc.constantFrom(...Array(4 * others.length).fill(usual), ...others);
  const round = fc.record({
    server: mostly('server', 'Server'),
    client: mostly('client', 'Client', 'clïent', '{nonce}', ''),
    label: mostly('dice', 'keno'),
    nonce: fc.oneof(
      fc.nat(120),
      fc.constantFrom(0, 9, 10, 99, 100, -1, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 1e9, Number.NaN),
    ),
    cursor: fc.nat(11),
  });
  const property = fc.property(
    fc.constantFrom(...Object.keys(messages)),
    fc.array(round, { minLength: 30 }),
    (message, rounds) => {
      for (const round of rounds) {
        const { server, client, nonce, cursor, label } = round;
        const seeds = { serverSeed: server, clientSeed: client, nonce };
        const digest = digestAt({ hash: 'sha256', key: '{server}', message, label }, seeds, cursor);
        const expected = createHmac('sha256', server).update(messages[message](round));
        expect(Buffer.from(digest).toString('hex')).toBe(expected.digest('hex'));
      }
    },
  );
  fc.assert(property, { seed: 11, numRuns: 150 });
});
