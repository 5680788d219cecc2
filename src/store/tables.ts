import type { RoundTable } from '../core/audit/report.ts';
import { database, startingWith, type Writing } from './database.ts';

/** During play only the last block changes, so only that is written again. */
const BLOCK = 4096;
const COLUMNS = ['first', 'last', 'nonces', 'states'] as const;

function isUnchanged(table: RoundTable, stored: RoundTable, from: number, to: number): boolean {
  if (Math.min(stored.states.length, from + BLOCK) !== to || table.seeds?.size || stored.seeds?.size)
    return false;
  return COLUMNS.every((column) => {
    const [now, before] = [table[column], stored[column]];
    for (let index = from; index < to; index++) if (now[index] !== before[index]) return false;
    return true;
  });
}

/** `stored` is the table that is on disk now, if the caller still has it. */
export async function writeTable(
  transaction: Writing,
  key: string,
  table: RoundTable,
  stored?: RoundTable,
): Promise<void> {
  const store = transaction.objectStore('tables');
  const size = table.states.length;
  const writes: Promise<unknown>[] = [store.delete(IDBKeyRange.bound([key, size], [key, []]))];
  const seeds = [...(table.seeds ?? [])];
  for (let from = 0; from < size; from += BLOCK) {
    const to = Math.min(size, from + BLOCK);
    if (stored && isUnchanged(table, stored, from, to)) continue;
    const block: RoundTable = {
      first: table.first.slice(from, to),
      last: table.last.slice(from, to),
      nonces: table.nonces.slice(from, to),
      states: table.states.slice(from, to),
      seeds: new Map(seeds.filter(([index]) => index >= from && index < to)),
    };
    writes.push(store.put(block, [key, from]));
  }
  await Promise.all(writes);
}

export async function readTable(key: string): Promise<RoundTable | undefined> {
  const blocks = await (await database()).getAll('tables', startingWith(key));
  if (blocks.length === 0) return undefined;
  const size = blocks.reduce((sum, block) => sum + block.states.length, 0);
  const table: RoundTable = {
    first: new Uint32Array(size),
    last: new Uint32Array(size),
    nonces: new Float64Array(size),
    states: new Uint8Array(size),
    seeds: new Map(blocks.flatMap(({ seeds }) => [...(seeds ?? [])])),
  };
  blocks.forEach((block, index) => {
    for (const column of COLUMNS) table[column].set(block[column], index * BLOCK);
  });
  return table;
}
