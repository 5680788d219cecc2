type Numbers = Uint8Array | Uint32Array | Float64Array;

const PAGE_BITS = 12;
const IN_PAGE = 2 ** PAGE_BITS - 1;

/** A typed array that grows as it is written. It grows by pages, so nothing is copied and no slack is kept. */
export class Column {
  private readonly pages: Numbers[] = [];

  constructor(private readonly type: new (length: number) => Numbers) {}

  get(index: number): number {
    return this.pages[index >>> PAGE_BITS]?.[index & IN_PAGE] ?? 0;
  }

  set(index: number, value: number): void {
    const number = index >>> PAGE_BITS;
    const page = this.pages[number] ?? new this.type(IN_PAGE + 1);
    this.pages[number] = page;
    page[index & IN_PAGE] = value;
  }
}
