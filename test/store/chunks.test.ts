import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { appendChunks, chunkOf, keepingLastRead, readRanges } from '../../src/store/chunks.ts';
import { database, writing } from '../../src/store/database.ts';

afterEach(() => vi.restoreAllMocks());

const positions = (from: number, to: number) => Array.from({ length: to - from }, (_, at) => from + at);
const idsOf = (key: string, from: number, to: number) => positions(from, to).map((at) => `${key} ${at}`);

function append(key: string, from: number, to: number) {
  const items = idsOf(key, from, to).map((id, seq) => ({ kind: 'round', id, seq }));
  const batch = { recorder: 'tab', origin: '', site: key, adapterVersion: 1, items };
  return writing(['pages'], (transaction) => appendChunks(transaction, { key, length: from }, [batch]));
}

async function read(reader, key: string, from: number, to: number) {
  const found: string[] = [];
  for await (const { batch } of readRanges(key, [{ from, to }], reader))
    found.push(...batch.items.map(({ id, reason }) => id ?? reason));
  return found;
}

test('two passes over each of many short sessions unpack each chunk once', async () => {
  await append('short', 0, 3000);
  const parses = vi.spyOn(JSON, 'parse');
  const reader = keepingLastRead();
  for (let from = 0; from < 2700; from += 203) {
    const passes = [
      await read(reader, 'short', from, from + 207),
      await read(reader, 'short', from, from + 207),
    ];
    for (const pass of passes) expect(pass).toEqual(idsOf('short', from, from + 207));
  }
  expect(parses).toHaveBeenCalledTimes(3);
});

test('a long session is not kept', async () => {
  await append('long', 0, 6000);
  const reader = keepingLastRead();
  await read(reader, 'long', 0, 6000);
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect(await read(reader, 'long', 0, 6000)).toEqual(idsOf('long', 0, 6000));
  expect(reads).toHaveBeenCalled();
});

test('bets that join the kept chunk are read too', async () => {
  const reader = keepingLastRead();
  await append('growing', 0, 10);
  await read(reader, 'growing', 0, 5);
  await append('growing', 10, 11);
  expect(await read(reader, 'growing', 5, 11)).toEqual(idsOf('growing', 5, 11));
});

test('in any order, a kept read gives what is stored, also around lost, damaged and erased chunks', async () => {
  await append('whole', 0, 7000);
  await append('worn', 0, 7000);
  const opened = await database();
  await opened.delete('pages', ['worn', 1000]);
  await opened.put('pages', { ...(await opened.get('pages', ['worn', 3000])), checksum: 0 });
  await opened.put('pages', chunkOf('worn', 5000, 1000));
  const worn = { 1: ['damaged'], 3: ['damaged'], 5: [] };
  const stored = (key: string, at: number) =>
    (key === 'worn' && worn[Math.floor(at / 1000)]) || `${key} ${at}`;

  const span = fc.tuple(
    fc.constantFrom('whole', 'worn', 'worn'),
    fc.nat(22),
    fc.integer({ min: 1, max: 1400 }),
  );
  const property = fc.asyncProperty(fc.array(span, { minLength: 10 }), async (spans) => {
    const reader = keepingLastRead();
    for (const [key, step, length] of spans) {
      const [from, to] = [250 * step, 250 * step + length];
      expect(await read(reader, key, from, to)).toEqual(positions(from, to).flatMap((at) => stored(key, at)));
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 20 });
});
