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
  if (values.every((value) => Object.is(value, values[0]))) return { base: values[0] ?? 0 };
  const base = Math.min(...values);
  const spread = Math.max(...values) - base;
  const type = spread < 2 ** 16 ? Uint16Array : Uint32Array;
  const fits = spread < 2 ** 32 && values.every(Number.isSafeInteger);
  if (!fits || type.BYTES_PER_ELEMENT >= values.BYTES_PER_ELEMENT) return { base: 0, offsets: values };
  return { base, offsets: new type(PAGE_SIZE).map((_, at) => (values[at] ?? 0) - base) };
}

/** A typed array that grows as it is written, a page at a time. A page is packed when the next one begins. */
export class Column {
  private readonly pages: Page[] = [];

  constructor(private readonly type: new (length: number) => Numbers) {}

  get(index: number): number {
    const page = this.pages[index >>> PAGE_BITS];
    return page ? page.base + (page.offsets?.[index & IN_PAGE] ?? 0) : 0;
  }

  set(index: number, value: number): void {
    const number = index >>> PAGE_BITS;
    const page = this.pages[number];
    const isPlain = page?.base === 0 && page.offsets instanceof this.type;
    const values = (isPlain && page.offsets) || this.open(number);
    values[index & IN_PAGE] = value;
  }

  private open(number: number): Numbers {
    const { pages } = this;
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
