type Numbers = Uint8Array | Uint16Array | Uint32Array | Float64Array;

const PAGE_BITS = 12;
const PAGE_SIZE = 2 ** PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;

/** Its values are `base` plus each offset, or all `base` where it has none. */
interface Page {
  base: number;
  offsets?: Numbers;
}

/** Times, positions and counters lie close together within a page, so their offsets need few bytes. */
function packed(values: Numbers): Page {
  const first = values[0] ?? 0;
  let [base, top, isWhole, isConstant] = [first, first, true, true];
  for (let at = 0; at < PAGE_SIZE; at++) {
    const value = values[at] ?? 0;
    isConstant &&= value === first || (Number.isNaN(value) && Number.isNaN(first));
    isWhole &&= value === Math.floor(value);
    if (value < base) base = value;
    if (value > top) top = value;
  }
  if (isConstant) return { base: first };
  const type = top - base < 2 ** 16 ? Uint16Array : Uint32Array;
  const isSmaller = isWhole && top - base < 2 ** 32 && type.BYTES_PER_ELEMENT < values.BYTES_PER_ELEMENT;
  if (!isSmaller) return { base: 0, offsets: values };
  const offsets = new type(PAGE_SIZE);
  for (let at = 0; at < PAGE_SIZE; at++) offsets[at] = (values[at] ?? 0) - base;
  return { base, offsets };
}

/** A typed array that grows as it is written, a page at a time. A page is packed when the next one begins. */
export class Column {
  private readonly pages: Page[] = [];
  /** The page written last, unpacked. */
  private written?: { number: number; values: Numbers };

  constructor(private readonly type: new (length: number) => Numbers) {}

  get(index: number): number {
    const page = this.pages[index >>> PAGE_BITS];
    return page ? page.base + (page.offsets?.[index & IN_PAGE] ?? 0) : 0;
  }

  set(index: number, value: number): void {
    const number = index >>> PAGE_BITS;
    if (number !== this.written?.number) this.written = { number, values: this.open(number) };
    this.written.values[index & IN_PAGE] = value;
  }

  private open(number: number): Numbers {
    const { pages } = this;
    const page = pages[number];
    if (page?.base === 0 && page.offsets instanceof this.type) return page.offsets;
    const previous = pages[number - 1];
    if (!pages[number] && previous?.base === 0 && previous.offsets)
      pages[number - 1] = packed(previous.offsets);
    const offsets = new this.type(PAGE_SIZE);
    for (let at = 0; pages[number] && at < PAGE_SIZE; at++) offsets[at] = this.get(number * PAGE_SIZE + at);
    pages[number] = { base: 0, offsets };
    return offsets;
  }
}

/** A column of objects or strings. A page on which all are the same one keeps just that one. */
export class ItemColumn<T> {
  private readonly pages: { common: T; items?: T[] }[] = [];

  get(index: number): T | undefined {
    const page = this.pages[index >>> PAGE_BITS];
    return page?.items ? page.items[index & IN_PAGE] : page?.common;
  }

  /** Indexes are first written in order, and none is read before it is written. */
  set(index: number, item: T): void {
    const page = this.pages[index >>> PAGE_BITS] ?? { common: item };
    this.pages[index >>> PAGE_BITS] = page;
    if (!page.items && item === page.common) return;
    page.items ??= new Array<T>(PAGE_SIZE).fill(page.common);
    page.items[index & IN_PAGE] = item;
  }
}
