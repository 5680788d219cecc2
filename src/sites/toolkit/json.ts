// Reads JSON whose keys are known, as `readJson` gives it. `flat-json.ts` reads it by the words in its keys.

export type Json = string | number | boolean | null | undefined | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

const MAX_SEARCHED = 2000;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The readers below take any value, and give nothing (or an empty container) for one of another kind. */
export const object = (value: Json): JsonObject => (isObject(value) ? value : {});

export const list = (value: Json): Json[] => (Array.isArray(value) ? value : []);

export const text = (value: Json): string | undefined => (typeof value === 'string' ? value : undefined);

export const filled = (value: Json): string | undefined => text(value) || undefined;

export const name = (value: Json): string | undefined =>
  typeof value === 'string' && value.length > 0 && value.length <= 128 ? value : undefined;

export const word = (value: Json): string | undefined =>
  typeof value === 'string' && /^[\w.-]{1,40}$/.test(value) ? value.toLowerCase() : undefined;

/** Any text names a currency, or "play money" would pass for the one that was sent. */
export const coin = (value: Json): string | undefined =>
  word(
    text(value)
      ?.slice(0, 40)
      .replace(/[^\w.-]/g, '-'),
  );

export const decimal = (value: Json): string | undefined =>
  typeof value === 'string' && value.length <= 80 && /^\d+(\.\d+)?(e[+-]?\d{1,3})?$/i.test(value)
    ? value
    : undefined;

export function figure(value: Json): number | undefined {
  const number = Number(decimal(value));
  return Number.isFinite(number) ? number : undefined;
}

export function whole(value: Json): number | undefined {
  const number = figure(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

export const hash = (value: Json): string | undefined =>
  typeof value === 'string' && /^([0-9a-f]{64}){1,2}$/i.test(value) ? value.toLowerCase() : undefined;

/** A list of which every item can be read, or nothing. */
export function each<T>(value: Json, read: (item: Json) => T | undefined): T[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const items = value.map((item) => read(item));
  return items.every((item) => item !== undefined) ? items : undefined;
}

export const wholes = (value: Json): number[] | undefined => each(value, whole);

export const some = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);

/** The objects in a value, shallowest first, each with the keys that lead to it. */
export function* objectsIn(root: Json): Generator<{ found: JsonObject; path: string }> {
  const queue = [{ value: root, path: '' }];
  for (const { value, path } of queue) {
    if (typeof value !== 'object' || value === null) continue;
    if (isObject(value)) yield { found: value, path };
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner === 'object' && queue.length < MAX_SEARCHED)
        queue.push({ value: inner, path: `${path}.${key.slice(0, 40)}` });
    }
  }
}

/** The shallowest object that passes a test, for replies whose nesting is not known. */
export function findObject(
  root: Json,
  test: (found: JsonObject, path: string) => unknown,
): JsonObject | undefined {
  for (const { found, path } of objectsIn(root)) if (test(found, path)) return found;
  return undefined;
}

/** The shallowest readable value under the first of these keys that has one. */
export function findValue<T>(
  root: Json,
  read: (value: Json) => T | undefined,
  ...keys: string[]
): T | undefined {
  for (const key of keys) {
    const holder = findObject(root, (found) => read(found[key]) !== undefined);
    if (holder) return read(holder[key]);
  }
  return undefined;
}
