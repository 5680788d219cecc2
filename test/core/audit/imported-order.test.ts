import { expect, test } from 'vitest';
import { auditBatches } from '../../../src/formats/session-file.ts';
import { diceRound, HASH, START } from '../../formats/sample-session.ts';

test('imported rows that have no time keep the order of their file, whatever their batches are called', async () => {
  const batchOf = (recorder, nonces) => ({
    recorder,
    origin: '',
    site: 'stake',
    adapterVersion: 0,
    items: nonces.map((nonce, seq) => ({
      ...diceRound('lucky', nonce),
      nonce,
      seq,
      at: START,
      source: 'imported',
    })),
  });
  const batches = [batchOf('import-f', [1, 2]), batchOf('import-0', [3, 4])];
  const { table } = await auditBatches({ site: 'stake', hash: HASH }, batches);
  expect([0, 1, 2, 3].map((index) => table.nonces.get(index))).toEqual([1, 2, 3, 4]);
});
