import { BLOCK_SIZE, Column } from '../core/audit/columns/column.ts';
import type { RoundTable } from '../core/audit/report.ts';
import { database, startingWith, type TableBlock, type Writing } from './database.ts';

const COLUMNS = ['first', 'last', 'nonces'] as const;

const within = <T>(byIndex: Map<number, T> | undefined, from: number, to: number): Map<number, T> =>
  new Map([...(byIndex ?? [])].filter(([index]) => index >= from && index < to));

/** During play only the last block changes, so only that is written again. */
function isUnchanged(table: RoundTable, stored: RoundTable, from: number, to: number): boolean {
  if (Math.min(stored.states.length, from + BLOCK_SIZE) !== to) return false;
  for (const some of [table.seeds, stored.seeds, table.faults, stored.faults]) {
    if (within<unknown>(some, from, to).size > 0) return false;
  }
  for (let index = from; index < to; index++) if (table.states[index] !== stored.states[index]) return false;
  return COLUMNS.every((column) => {
    const [now, before] = [table[column], stored[column]];
    for (let index = from; index < to; index++) if (now.get(index) !== before.get(index)) return false;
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
  for (let from = 0; from < size; from += BLOCK_SIZE) {
    const to = Math.min(size, from + BLOCK_SIZE);
    if (stored && isUnchanged(table, stored, from, to)) continue;
    const number = from / BLOCK_SIZE;
    const block: TableBlock = {
      first: table.first.packed(number, to - from),
      last: table.last.packed(number, to - from),
      nonces: table.nonces.packed(number, to - from),
      states: table.states.slice(from, to),
      seeds: within(table.seeds, from, to),
      faults: within(table.faults, from, to),
    };
    writes.push(store.put(block, [key, from]));
  }
  await Promise.all(writes);
}

export async function readTable(key: string): Promise<RoundTable | undefined> {
  return tableOf(await (await database()).getAll('tables', startingWith(key)));
}

export function tableOf(blocks: TableBlock[]): RoundTable | undefined {
  if (blocks.length === 0) return undefined;
  const column = (name: (typeof COLUMNS)[number]): Column =>
    new Column(
      -1,
      blocks.map((block) => block[name]),
    );
  const states = new Uint8Array(blocks.reduce((sum, block) => sum + block.states.length, 0));
  for (const [number, block] of blocks.entries()) states.set(block.states, number * BLOCK_SIZE);
  return {
    first: column('first'),
    last: column('last'),
    nonces: column('nonces'),
    states,
    seeds: new Map(blocks.flatMap(({ seeds }) => [...(seeds ?? [])])),
    faults: new Map(blocks.flatMap(({ faults }) => [...(faults ?? [])])),
  };
}
