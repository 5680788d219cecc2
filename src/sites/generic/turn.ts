import { MAX_LIST, type Values } from '../../core/result-fields.ts';
import type { NamedPath } from '../../core/value-paths.ts';
import type { Leaf } from '../toolkit/flat-json.ts';

export type Named = Partial<Record<NamedPath, number | number[]>>;

/** One exchange of a round. `earlier` is what was kept of those before it, and is absent for the bet itself. */
export interface Turn {
  request: Leaf[];
  reply: Leaf[];
  earlier: Values | undefined;
  isCashOut: boolean;
}

/** Undefined unless every entry can be read. */
export function each<T>(value: unknown, read: (entry: unknown) => T | undefined): T[] | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_LIST) return undefined;
  const entries = value.map((entry) => read(entry));
  return entries.every((entry) => entry !== undefined) ? entries : undefined;
}

export const upTo = (most: number, number: number | undefined) =>
  number !== undefined && number <= most ? number : undefined;
