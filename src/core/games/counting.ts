/** The number of ways to choose k of n, as a double. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let ways = 1;
  for (let i = 1; i <= Math.min(k, n - k); i++) ways = (ways * (n - i + 1)) / i;
  return ways;
}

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
