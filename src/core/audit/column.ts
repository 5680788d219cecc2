import { numberAt, type PackedNumbers, packNumbers } from './packed-numbers.ts';

const PAGE_BITS = 12;
export const PAGE_SIZE = 2 ** PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;
/** A page that is come back to this often stays unpacked, so that writes in any order stay quick. */
const MAX_OPENINGS = 4;

/** An endless list of numbers, all `blank` until written. Only the page being written is held unpacked. */
export class Column {
  /** A page is never changed once packed, so copies share them. */
  private readonly pages: (PackedNumbers | undefined)[];
  private readonly openings: number[] = [];
  private readonly keptOpen = new Map<number, Float64Array>();
  private openPage = -1;
  private values: Float64Array = new Float64Array(0);

  constructor(
    private readonly blank = 0,
    pages: readonly (PackedNumbers | undefined)[] = [],
  ) {
    this.pages = [...pages];
  }

  get(index: number): number {
    const number = index >>> PAGE_BITS;
    if (number === this.openPage) return this.values[index & IN_PAGE] ?? this.blank;
    const page = this.pages[number];
    return page ? numberAt(page, index & IN_PAGE) : this.blank;
  }

  set(index: number, value: number): void {
    const number = index >>> PAGE_BITS;
    if (number !== this.openPage) {
      if (Object.is(this.get(index), value)) return;
      this.open(number);
    }
    this.values[index & IN_PAGE] = value;
  }

  copy(): Column {
    return new Column(
      this.blank,
      Array.from(this.pages, (_, number) => this.packed(number)),
    );
  }

  /** A page as it can be stored. Only its first `size` numbers are sure to be kept. */
  packed(number: number, size = PAGE_SIZE): PackedNumbers {
    const values = number === this.openPage ? this.values : this.keptOpen.get(number);
    if (values) return packNumbers(values.subarray(0, size));
    return this.pages[number] ?? { base: this.blank, step: 0 };
  }

  private open(number: number): void {
    const isSpare = this.openPage >= 0 && !this.keptOpen.has(this.openPage);
    if (isSpare) this.pages[this.openPage] = packNumbers(this.values);
    this.openPage = number;
    const kept = this.keptOpen.get(number);
    this.values = kept ?? (isSpare ? this.values : new Float64Array(PAGE_SIZE));
    if (kept) return;
    const { values } = this;
    const page = this.pages[number];
    if (page) for (let at = 0; at < PAGE_SIZE; at++) values[at] = numberAt(page, at);
    else values.fill(this.blank);
    this.pages[number] = { base: 0, step: 0, offsets: values };
    this.openings[number] = (this.openings[number] ?? 0) + 1;
    if (this.openings[number] > MAX_OPENINGS) this.keptOpen.set(number, values);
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
