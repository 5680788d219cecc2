import type { JournalBatch } from '../journal/names.ts';
import { joined, type Range, without } from '../journal/ranges.ts';
import { type Batch, PLACINGS, type Placed } from '../observation.ts';

/** A session's part of its journal, in the journal's order. A position in a session counts along it. */
export type Slice = (Range & { placed: Placed })[];

/** The rest of a slice only tells of its neighbours' bets. */
export const isOwn = ({ placed }: { placed: Placed }): boolean => placed === 'here' || placed === 'guest';

/** Where a position is claimed twice, the placing that comes first in `PLACINGS` holds. */
export function sliceOf(ranges: Partial<Record<Placed, Range[]>>): Slice {
  let slice: Slice = [];
  for (const placed of PLACINGS) {
    const added = without(joined(ranges[placed] ?? []), slice).map((range) => ({ ...range, placed }));
    if (added.length > 0) slice = [...slice, ...added].sort((a, b) => a.from - b.from);
  }
  return slice;
}

/** The part of a slice from one position of the session to another. */
export function partOf(slice: Slice, start: number, end: number): Slice {
  const part: Slice = [];
  let passed = 0;
  for (const range of slice) {
    const from = range.from + Math.max(0, start - passed);
    const to = Math.min(range.to, range.from + end - passed);
    if (from < to) part.push({ from, to, placed: range.placed });
    passed += range.to - range.from;
  }
  return part;
}

export const isSameSlice = (one: Slice, other: Slice): boolean =>
  one.length === other.length &&
  one.every(
    ({ from, to, placed }, at) =>
      from === other[at]?.from && to === other[at].to && placed === other[at].placed,
  );

/** What a session's reader gets. Its head says whose the bets are, so a million rounds need not repeat that. */
export function asRead({ under: _, ...batch }: JournalBatch, placed: Placed): Batch {
  for (const item of batch.items) if (item.kind === 'round' && item.account) item.account = undefined;
  return { ...batch, placed };
}
