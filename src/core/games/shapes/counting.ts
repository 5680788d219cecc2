/** The number of ways to choose k of n, as a double. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1; i <= Math.min(k, n - k); i++) ways = (ways * (n - i + 1)) / i;
  return ways;
}

/** The chance that a ball which goes left or right evenly at every row lands in this slot. */
export const chanceOfSlot = (rows: number, slot: number): number => choose(rows, slot) / 2 ** rows;

export function containsAll(list: readonly number[], items: readonly number[]): boolean {
  return items.every((item) => list.includes(item));
}

/** Whether `shown` holds just the items of `distinct`, in any order. */
export function isSameSet<T>(distinct: readonly T[], shown: readonly T[]): boolean {
  if (distinct.length !== shown.length) return false;
  return distinct.every((item, i) => shown[i] === item || shown.includes(item));
}

export function countDistinct(items: readonly number[] = []): number {
  return items.reduce((count, item, i) => count + Number(items.indexOf(item) === i), 0);
}

export function hasItems<T>(list: readonly T[] | undefined): list is readonly T[] {
  return list !== undefined && list.length > 0;
}

export function isWholeBetween(value: number | undefined, min: number, max: number): value is number {
  return value !== undefined && Number.isInteger(value) && value >= min && value <= max;
}

export function areBetween(items: readonly number[] | undefined, min: number, max: number): boolean {
  return items === undefined || items.every((item) => item >= min && item <= max);
}

/** `length` things, made in order. */
export function repeat<T>(length: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < length; index++) list.push(make(index));
  return list;
}

/** Whether `shown` is the start of `dealt`: a list holds as much as was seen. */
export function startsWith<T>(
  dealt: readonly T[] = [],
  shown: readonly T[] = [],
  isSame: (dealt: T, shown: T, place: number) => boolean = (a, b) => a === b,
): boolean {
  return shown.length <= dealt.length && shown.every((item, place) => isSame(dealt[place] as T, item, place));
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
export const productOf = (values: readonly number[]): number => values.reduce((all, value) => all * value, 1);
