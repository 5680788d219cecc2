// Reads JSON whose keys are not known, as a list of leaves that are found by the words in their keys.

import { wordsOf } from '../../core/key-words.ts';
import { isObject } from './json.ts';

/** One value in a request or reply, wherever it is nested. */
export interface Leaf {
  /** The keys that lead to it, joined by dots. */
  path: string;
  /** Its own key as lower-case words: `server seed hash`. */
  name: string;
  /** The keys above it, in the same form. */
  context: string;
  /** A list is one leaf: a board, or a history whose entries are not this exchange's own. */
  value: unknown;
}

export interface FlatJson {
  leaves: Leaf[];
  /** Every text in it, lists included. */
  texts: string[];
}

const MAX_DEPTH = 8;
const MAX_LEAVES = 400;
const MAX_TEXTS = 1000;

/** From `49.5` or, as a form sends it, `"49.5"`. */
export function numberIn(value: unknown): number | undefined {
  const number = typeof value === 'string' && /^-?\d{1,15}(\.\d+)?$/.test(value) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function wholeIn(value: unknown): number | undefined {
  const number = numberIn(value);
  return number !== undefined && Number.isSafeInteger(number) && number >= 0 ? number : undefined;
}

export function decimalIn(value: unknown): string | undefined {
  const number = numberIn(value);
  return number === undefined || number < 0 || String(value).length > 80 ? undefined : String(value);
}

/** A form sends a flag as text. */
export const flagIn = (value: unknown): boolean | undefined =>
  /^(true|false)$/.test(String(value)) && !Array.isArray(value) ? String(value) === 'true' : undefined;

/** `{ bet: { serverSeed: "a" } }` has one leaf, named `server seed`, in the context `bet`. */
export function flatten(...bodies: unknown[]): FlatJson {
  const leaves: Leaf[] = [];
  const texts: string[] = [];
  const visit = (value: unknown, keys: string[], inList: boolean): void => {
    if (keys.length > MAX_DEPTH) return;
    if (typeof value === 'string' && texts.length < MAX_TEXTS) texts.push(value);
    if (isObject(value)) {
      for (const [key, inner] of Object.entries(value)) visit(inner, [...keys, key], inList);
      return;
    }
    if (!inList && value !== null && value !== undefined && leaves.length < MAX_LEAVES) {
      const context = wordsOf(keys.slice(0, -1).join(' '));
      leaves.push({ path: keys.join('.'), name: wordsOf(keys.at(-1) ?? ''), context, value });
    }
    if (Array.isArray(value)) for (const entry of value) visit(entry, [...keys, ''], true);
  };
  for (const body of bodies) visit(body, [], false);
  return { leaves, texts };
}

/** The first value that `read` accepts among the leaves with such a name. */
export function findLeaf<T>(
  { leaves }: FlatJson,
  name: RegExp,
  read: (value: unknown) => T | undefined,
): T | undefined {
  for (const leaf of leaves) {
    const value = name.test(leaf.name) ? read(leaf.value) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}

export const hasLeaf = ({ leaves }: FlatJson, name: RegExp): boolean =>
  leaves.some((leaf) => name.test(leaf.name));
