import type { Outcome, Params } from '../../../core/play.ts';

export interface DrawingProps {
  params: Params;
  outcome: Outcome;
  /** The other side of a comparison that failed. Whatever contradicts it is marked. */
  against?: Outcome;
  /** The number that the site gives to the top left tile. */
  firstTile?: number;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

/** Only two values that were both seen can differ. */
export function differ<T>(one: T | undefined, other: T | undefined): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

/** The entries that only one of two lists holds. */
export function unshared(one: readonly number[] | undefined, other: readonly number[] | undefined): number[] {
  if (!one || !other) return [];
  return [...one.filter((entry) => !other.includes(entry)), ...other.filter((entry) => !one.includes(entry))];
}
