import type { Batch, BatchHead, Observation } from '../observation.ts';
import { type PackedColumn, packColumn, unpackColumn } from './packed-columns.ts';

/** The batches' heads, how many items each has, and all the items as one column. */
interface PackedBatches {
  heads: PackedColumn;
  sizes: number[];
  items: PackedColumn;
}

/** The first release's chunk. An item is whole, in a list of one, or has what differs from the one before. */
type FirstReleaseBatches = (BatchHead & { items: ([Observation] | Partial<Observation>)[] })[];

/** Batches as JSON. Bets in a row repeat most of their fields, so by column they take a sixth of the bytes. */
export function pack(batches: readonly Batch[]): string {
  const packed: PackedBatches = {
    heads: packColumn(batches.map(({ items: _, ...head }) => head)),
    sizes: batches.map(({ items }) => items.length),
    items: packColumn(([] as Observation[]).concat(...batches.map(({ items }) => items))),
  };
  return JSON.stringify(packed);
}

/** Observations may share their parts, so none is to be changed in place. */
export function unpack(json: string): Batch[] {
  const packed: PackedBatches | FirstReleaseBatches = JSON.parse(json);
  if (Array.isArray(packed)) return unpackFirst(packed);
  const heads = unpackColumn(packed.heads, packed.sizes.length) as BatchHead[];
  const total = packed.sizes.reduce((sum, size) => sum + size, 0);
  const items = unpackColumn(packed.items, total) as Observation[];
  let end = 0;
  return heads.map((head, at) => {
    const start = end;
    end += packed.sizes[at] ?? 0;
    return { ...head, items: items.slice(start, end) };
  });
}

function unpackFirst(packed: FirstReleaseBatches): Batch[] {
  return packed.map(({ items, ...head }) => {
    let previous: Observation | undefined;
    const whole = (item: (typeof items)[number]): Observation => {
      previous = Array.isArray(item) ? item[0] : ({ ...previous, ...item } as Observation);
      return previous;
    };
    return { ...head, items: items.map(whole) };
  });
}
