type Numbers = Uint8Array | Uint32Array | Float64Array;

/** A typed array that grows as it is written. */
export class Column {
  private values: Numbers;

  constructor(private readonly type: new (length: number) => Numbers) {
    this.values = new type(64);
  }

  get(index: number): number {
    return this.values[index] ?? 0;
  }

  set(index: number, value: number): void {
    if (index >= this.values.length) {
      const grown = new this.type(Math.ceil(index * 1.5));
      grown.set(this.values);
      this.values = grown;
    }
    this.values[index] = value;
  }
}
