/** The positions from `from` up to, and without, `to`. */
export interface Range {
  from: number;
  to: number;
}

export const rangeAt = (position: number): Range => ({ from: position, to: position + 1 });

export const sizeOf = (ranges: readonly Range[]): number =>
  ranges.reduce((sum, { from, to }) => sum + to - from, 0);

/** In order, with those that touch joined. */
export function joined(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else result.push({ from, to });
  }
  return result;
}

/** The first index in `from..to` that passes a test which, once passed, stays passed. */
export function firstWhere(from: number, to: number, passes: (index: number) => boolean): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Among ranges that are in order and apart. */
export function rangeWith<R extends Range>(ranges: readonly R[], position: number): R | undefined {
  const found = ranges[firstWhere(0, ranges.length, (index) => (ranges[index]?.to ?? 0) > position)];
  return found && found.from <= position ? found : undefined;
}

/** The parts of `ranges` that lie in none of `others`. Both are in order and apart. */
export function without<R extends Range>(ranges: readonly R[], others: readonly Range[]): R[] {
  return ranges.flatMap((range) => {
    const parts: R[] = [];
    let { from } = range;
    let index = firstWhere(0, others.length, (at) => (others[at]?.to ?? 0) > from);
    for (let other = others[index]; other && other.from < range.to; other = others[++index]) {
      if (other.from > from) parts.push({ ...range, from, to: other.from });
      from = other.to;
    }
    return from < range.to ? [...parts, { ...range, from }] : parts;
  });
}

/** The parts of `ranges` that lie in one of `others`. Both are in order and apart. */
export const within = <R extends Range>(ranges: readonly R[], others: readonly Range[]): R[] =>
  without(ranges, without(ranges, others));
