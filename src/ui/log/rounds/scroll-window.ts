/** Firefox drops a height above about 17 million pixels, and scroll offsets lose whole pixels long before. */
const MAX_HEIGHT = 4_000_000;

export interface ListSize {
  count: number;
  rowHeight: number;
  viewHeight: number;
}

export const scrollHeightOf = ({ count, rowHeight }: ListSize): number =>
  Math.min(count * rowHeight, MAX_HEIGHT);

const lastOffset = ({ count, rowHeight, viewHeight }: ListSize) =>
  Math.max(0, count * rowHeight - viewHeight);
const lastScrollTop = (size: ListSize) => Math.max(0, scrollHeightOf(size) - size.viewHeight);

export const clampOffset = (offset: number, size: ListSize): number =>
  Math.min(Math.max(offset, 0), lastOffset(size));

/**
 * A list that is too tall has two positions: `scrollTop` in its capped box, and `offset` in the list as it
 * would be at full height. This gives the first for the second.
 */
export function scrollTopFor(offset: number, size: ListSize): number {
  const [end, fullEnd] = [lastScrollTop(size), lastOffset(size)];
  const at = clampOffset(offset, size);
  // Near either end the two move together, so that the wheel reaches the first and last row exactly.
  const margin = end / 8;
  if (at <= margin || end === fullEnd) return at;
  if (at >= fullEnd - margin) return end - (fullEnd - at);
  return margin + ((at - margin) * (end - 2 * margin)) / (fullEnd - 2 * margin);
}

function offsetFor(scrollTop: number, size: ListSize): number {
  const [end, fullEnd] = [lastScrollTop(size), lastOffset(size)];
  const margin = end / 8;
  if (scrollTop <= margin || end === fullEnd) return scrollTop;
  if (scrollTop >= end - margin) return fullEnd - (end - scrollTop);
  return margin + ((scrollTop - margin) * (fullEnd - 2 * margin)) / (end - 2 * margin);
}

export interface Position {
  scrollTop: number;
  offset: number;
}

/** A wheel or a key moves the rows pixel for pixel. Only a leap, as by the scrollbar, is scaled. */
export function scrolledTo(scrollTop: number, from: Position, size: ListSize): Position {
  const moved = scrollTop - from.scrollTop;
  const atEnd = scrollTop <= 0 || scrollTop >= lastScrollTop(size) - 1;
  const offset =
    atEnd || Math.abs(moved) > 2 * size.viewHeight ? offsetFor(scrollTop, size) : from.offset + moved;
  return { scrollTop, offset: clampOffset(offset, size) };
}

/** The rows to render, with a view's worth to spare on each side. */
export function rowsAt(
  offset: number,
  { count, rowHeight, viewHeight }: ListSize,
): { from: number; to: number } {
  return {
    from: Math.max(0, Math.floor((offset - viewHeight) / rowHeight)),
    to: Math.min(count, Math.ceil((offset + 2 * viewHeight) / rowHeight)),
  };
}
