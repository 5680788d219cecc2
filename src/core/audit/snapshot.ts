/** The fields of an object and of the objects that it is built from, as data that can be cloned. */
export type Snapshot = Record<string, unknown>;

/** An instance of one of our classes. A clone would lose its methods. */
const isPart = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === '[object Object]' &&
  Object.getPrototypeOf(value) !== Object.prototype;

const fieldsOf = (part: object) => Object.entries(part).filter(([, value]) => typeof value !== 'function');

/** It shares its data with `part`, so it must be cloned before that changes. */
export function snapshotOf(part: object): Snapshot {
  return Object.fromEntries(
    fieldsOf(part).map(([name, value]) => [name, isPart(value) ? snapshotOf(value) : value]),
  );
}

/** Fills a new object from a snapshot. Throws if that was taken of an object with other fields. */
export function restore(part: object, snapshot: Snapshot): void {
  const fields = fieldsOf(part);
  if (fields.map(([name]) => name).join() !== Object.keys(snapshot).join()) {
    throw new Error('The snapshot has other fields.');
  }
  for (const [name, value] of fields) {
    if (isPart(value)) restore(value, snapshot[name] as Snapshot);
    else Object.assign(part, { [name]: snapshot[name] });
  }
}
