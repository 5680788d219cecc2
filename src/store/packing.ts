import type { Batch, BatchHead, Observation } from '../core/observation.ts';
import { type PackedColumn, packColumn, unpackColumn } from './columns.ts';

/** The batches' heads, how many items each has, and all the items as one column. */
interface Page {
  heads: PackedColumn;
  sizes: number[];
  items: PackedColumn;
}

/** The first release's page. An item is whole, in a list of one, or has what differs from the one before. */
type FirstPage = (BatchHead & { items: ([Observation] | Partial<Observation>)[] })[];

/** Batches as JSON. Bets in a row repeat most of their fields, so by column they take a sixth of the bytes. */
export function pack(batches: readonly Batch[]): string {
  const page: Page = {
    heads: packColumn(batches.map(({ items: _, ...head }) => head)),
    sizes: batches.map(({ items }) => items.length),
    items: packColumn(([] as Observation[]).concat(...batches.map(({ items }) => items))),
  };
  return JSON.stringify(page);
}

/** Observations may share their parts, so none is to be changed in place. */
export function unpack(json: string): Batch[] {
  const page: Page | FirstPage = JSON.parse(json);
  if (Array.isArray(page)) return unpackFirst(page);
  const heads = unpackColumn(page.heads, page.sizes.length) as BatchHead[];
  const total = page.sizes.reduce((sum, size) => sum + size, 0);
  const items = unpackColumn(page.items, total) as Observation[];
  let end = 0;
  return heads.map((head, at) => {
    const start = end;
    end += page.sizes[at] ?? 0;
    return { ...head, items: items.slice(start, end) };
  });
}

function unpackFirst(page: FirstPage): Batch[] {
  return page.map(({ items, ...head }) => {
    let previous: Observation | undefined;
    const whole = (item: (typeof items)[number]): Observation => {
      previous = Array.isArray(item) ? item[0] : ({ ...previous, ...item } as Observation);
      return previous;
    };
    return { ...head, items: items.map(whole) };
  });
}
