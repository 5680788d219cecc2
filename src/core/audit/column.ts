import { numberAt, type PackedNumbers, packNumbers, unpackNumbers } from './packed-numbers.ts';

const PAGE_BITS = 12;
export const PAGE_SIZE = 2 ** PAGE_BITS;
const IN_PAGE = PAGE_SIZE - 1;
/** A page that is come back to this often stays unpacked, so that writes in any order stay quick. */
const MAX_OPENINGS = 4;
/** After this many reads in a row from one packed page, it pays to unpack it. */
const READS_TO_UNPACK = 128;
const NO_VALUES: Float64Array = new Float64Array(0);

/** An endless list of numbers, all `blank` until written. Only the pages being written and read through are unpacked. */
export class Column {
  /** A page is never changed once packed, so copies share them. */
  private readonly pages: (PackedNumbers | undefined)[];
  private readonly openings: number[] = [];
  private readonly keptOpen = new Map<number, Float64Array>();
  private openPage = -1;
  private values = NO_VALUES;
  /** The page that reads come from: the open one, or a copy of another in `spare`. */
  private viewedPage = -1;
  private viewed = NO_VALUES;
  private spare = NO_VALUES;
  private readonly streak = { page: -1, reads: 0 };

  constructor(
    private readonly blank = 0,
    pages: readonly (PackedNumbers | undefined)[] = [],
  ) {
    this.pages = [...pages];
  }

  get(index: number): number {
    return index >>> PAGE_BITS === this.viewedPage
      ? (this.viewed[index & IN_PAGE] as number)
      : this.fetch(index);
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

  private fetch(index: number): number {
    const { streak } = this;
    const number = index >>> PAGE_BITS;
    const page = this.pages[number];
    streak.reads = number === streak.page ? streak.reads + 1 : 1;
    streak.page = number;
    if (streak.reads === READS_TO_UNPACK) {
      if (this.spare === NO_VALUES) this.spare = new Float64Array(PAGE_SIZE);
      this.viewed = number === this.openPage ? this.values : this.unpack(page, this.spare);
      this.viewedPage = number;
    }
    return page ? numberAt(page, index & IN_PAGE) : this.blank;
  }

  private unpack(page: PackedNumbers | undefined, values: Float64Array): Float64Array {
    return page ? unpackNumbers(page, values) : values.fill(this.blank);
  }

  private open(number: number): void {
    const isSpare = this.openPage >= 0 && !this.keptOpen.has(this.openPage);
    if (isSpare) this.pages[this.openPage] = packNumbers(this.values);
    this.openPage = number;
    const kept = this.keptOpen.get(number);
    this.values = kept ?? (isSpare ? this.values : new Float64Array(PAGE_SIZE));
    this.viewedPage = number;
    this.viewed = this.values;
    if (kept) return;
    const values = this.unpack(this.pages[number], this.values);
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
