// `[{ seq: 7, game: 'dice' }, { seq: 8, game: 'dice' }]` is packed as
// `{ like: { seq: null, game: 'dice' }, fields: { seq: { from: 7, steps: { all: 1 } } } }`.
// Stored chunks hold these forms, so a release may add one but never change one.

type Fields = Record<string, unknown>;

/** A list of JSON values, written so that what they share is written once. */
export type PackedColumn =
  | { all: unknown }
  | unknown[]
  | { choices: unknown[]; order: number[] }
  /** Whole numbers: the first, and each later one as its distance from the one before. */
  | { from: number; steps: PackedColumn }
  /** Objects with the same keys: `like` has the fields that they share, and a stand-in for each of `fields`. */
  | { like: Fields; fields: Record<string, PackedColumn> }
  /** Objects with several sets of keys: which group each is in. */
  | { groups: PackedColumn[]; order: number[] };

// With more than these, searching them takes longer than it saves.
const MAX_CHOICES = 16;
const MAX_GROUPS = 64;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object') return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((part, at) => isSame(part, b[at]));
  if (!isFields(a) || !isFields(b)) return false;
  const keys = Object.keys(b);
  let at = 0;
  for (const key in a) if (key !== keys[at++] || !isSame(a[key], b[key])) return false;
  return at === keys.length;
}

/** Undefined unless the values are few and each comes often, as an autobet's stakes do. */
function packRepeats(values: unknown[]): PackedColumn | undefined {
  const [first] = values;
  if (values.length > 0 && values.every((value) => value === first || isSame(value, first)))
    return { all: first };
  const room = Math.min(MAX_CHOICES, Math.ceil(values.length / 8));
  const choices: unknown[] = [];
  const order: number[] = [];
  for (const value of values) {
    let number = 0;
    while (number < choices.length && !isSame(value, choices[number])) number++;
    if (number === room) return undefined;
    if (number === choices.length) choices.push(value);
    order.push(number);
  }
  return { choices, order };
}

/** Objects that have the same keys in the same order. */
class Group {
  readonly keys: string[];
  private readonly columns: unknown[][];
  private size = 0;

  constructor(sample: Fields) {
    this.keys = Object.keys(sample).filter((key) => sample[key] !== undefined);
    this.columns = this.keys.map(() => []);
  }

  /** False if the object has other keys. What it has left in the columns by then is overwritten or cut off. */
  take(object: Fields): boolean {
    const { keys, columns, size } = this;
    let at = 0;
    for (const key in object) {
      const value = object[key];
      if (value === undefined) continue;
      if (key !== keys[at]) return false;
      (columns[at++] as unknown[])[size] = value;
    }
    if (at === keys.length) this.size++;
    return at === keys.length;
  }

  pack(): PackedColumn {
    const packed = this.columns.map(
      (values, at) => [this.keys[at] as string, packColumn(values.slice(0, this.size))] as const,
    );
    const like = Object.fromEntries(
      packed.map(([key, column]) => [key, 'all' in column ? column.all : null]),
    );
    const varying = packed.filter(([, column]) => !('all' in column));
    return { like, fields: Object.fromEntries(varying) };
  }
}

function packObjects(objects: Fields[]): PackedColumn {
  const groups: Group[] = [];
  const order: number[] = [];
  let number = 0;
  for (const object of objects) {
    if (!groups[number]?.take(object)) number = groups.findIndex((group) => group.take(object));
    if (number < 0) {
      if (groups.length === MAX_GROUPS) return objects;
      number = groups.push(new Group(object)) - 1;
      groups[number]?.take(object);
    }
    order.push(number);
  }
  const packed = groups.map((group) => group.pack());
  return packed.length > 1 ? { groups: packed, order } : (packed[0] ?? []);
}

export function packColumn(values: unknown[]): PackedColumn {
  const [first] = values;
  const repeats = packRepeats(values);
  if (repeats) return repeats;
  if (values.every(isFields)) return packObjects(values);
  if (!isWhole(first) || !values.every(isWhole)) return values;
  const steps = values.slice(1).map((value, at) => value - (values[at] as number));
  return { from: first, steps: steps.every((step) => step === steps[0]) ? { all: steps[0] } : steps };
}

/** Values that were equal may come back as one object. */
export function unpackColumn(column: PackedColumn, size: number): unknown[] {
  if (Array.isArray(column)) return column;
  if ('all' in column) return new Array(size).fill(column.all);
  if ('choices' in column) return column.order.map((number) => column.choices[number]);
  if ('steps' in column) return addUp(column.from, unpackColumn(column.steps, size - 1) as number[]);
  if ('groups' in column) return interleave(column.groups, column.order);
  const objects: Fields[] = [];
  for (let at = 0; at < size; at++) objects.push({ ...column.like });
  for (const [key, packed] of Object.entries(column.fields)) {
    const values = unpackColumn(packed, size);
    for (let at = 0; at < size; at++) (objects[at] as Fields)[key] = values[at];
  }
  return objects;
}

function addUp(from: number, steps: number[]): number[] {
  const sums = [from];
  for (let at = 0; at < steps.length; at++) sums.push((sums[at] as number) + (steps[at] as number));
  return sums;
}

function interleave(groups: PackedColumn[], order: number[]): unknown[] {
  const sizes = groups.map(() => 0);
  const places = order.map((number) => (sizes[number] as number)++);
  const members = groups.map((group, number) => unpackColumn(group, sizes[number] as number));
  return order.map((number, at) => members[number]?.[places[at] as number]);
}
