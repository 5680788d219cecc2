import type { Batch, BatchHead, Observation } from '../core/observation.ts';

/** A whole observation in a list of one, or only the fields in which it differs from the one before. */
type Packed = [Observation] | Partial<Observation>;

function changesOf(item: Observation, previous: Observation | undefined): Packed {
  const before = new Map(Object.entries(previous ?? {}).filter(([, value]) => value !== undefined));
  const fields = Object.entries(item).filter(([, value]) => value !== undefined);
  if (item.kind !== previous?.kind) return [item];
  const changed = fields.filter(([name, value]) => {
    const was = before.get(name);
    before.delete(name);
    return value !== was && (typeof value !== 'object' || JSON.stringify(value) !== JSON.stringify(was));
  });
  return before.size > 0 ? [item] : Object.fromEntries(changed);
}

/** Batches as JSON. Bets in a row repeat most of their fields, so this halves the bytes to store and parse. */
export function pack(batches: readonly Batch[]): string {
  return JSON.stringify(
    batches.map(({ items, ...head }) => ({
      ...head,
      items: items.map((item, index) => changesOf(item, items[index - 1])),
    })),
  );
}

export function unpack(json: string): Batch[] {
  const packed: (BatchHead & { items: Packed[] })[] = JSON.parse(json);
  return packed.map(({ items, ...head }) => {
    let previous: Observation | undefined;
    const whole = (item: Packed): Observation => {
      previous = Array.isArray(item) ? item[0] : ({ ...previous, ...item } as Observation);
      return previous;
    };
    return { ...head, items: items.map(whole) };
  });
}
