import { numberAt, type PackedNumbers, packNumbers, unpackNumbers } from './packed-numbers.ts';

const BLOCK_BITS = 12;
export const BLOCK_SIZE = 2 ** BLOCK_BITS;
const IN_BLOCK = BLOCK_SIZE - 1;
/** A block that is come back to this often stays unpacked, so that writes in any order stay quick. */
const MAX_OPENINGS = 4;
/** After this many reads in a row from one packed block, it pays to unpack it. */
const READS_TO_UNPACK = 128;
const NO_VALUES: Float64Array = new Float64Array(0);

/** An endless list of numbers, all `blank` until written. Only the blocks being written and read through are unpacked. */
export class Column {
  /** A block is never changed once packed, so copies share them. */
  private readonly blocks: (PackedNumbers | undefined)[];
  private readonly openings: number[] = [];
  private readonly keptOpen = new Map<number, Float64Array>();
  private openBlock = -1;
  private values = NO_VALUES;
  /** The block that reads come from: the open one, or a copy of another in `spare`. */
  private viewedBlock = -1;
  private viewed = NO_VALUES;
  private spare = NO_VALUES;
  private readonly inARow = { block: -1, reads: 0 };

  constructor(
    private readonly blank = 0,
    blocks: readonly (PackedNumbers | undefined)[] = [],
  ) {
    this.blocks = [...blocks];
  }

  get(index: number): number {
    return index >>> BLOCK_BITS === this.viewedBlock
      ? (this.viewed[index & IN_BLOCK] as number)
      : this.fetch(index);
  }

  set(index: number, value: number): void {
    const number = index >>> BLOCK_BITS;
    if (number !== this.openBlock) {
      if (Object.is(this.get(index), value)) return;
      this.open(number);
    }
    this.values[index & IN_BLOCK] = value;
  }

  copy(): Column {
    return new Column(
      this.blank,
      Array.from(this.blocks, (_, number) => this.packed(number)),
    );
  }

  /** A block as it can be stored. Only its first `size` numbers are sure to be kept. */
  packed(number: number, size = BLOCK_SIZE): PackedNumbers {
    const values = number === this.openBlock ? this.values : this.keptOpen.get(number);
    if (values) return packNumbers(values.subarray(0, size));
    return this.blocks[number] ?? { base: this.blank, step: 0 };
  }

  private fetch(index: number): number {
    const { inARow } = this;
    const number = index >>> BLOCK_BITS;
    const block = this.blocks[number];
    inARow.reads = number === inARow.block ? inARow.reads + 1 : 1;
    inARow.block = number;
    // Most sessions end early in the first block. Unpacked, 200 rounds would take 32 kB for each column.
    if (inARow.reads === READS_TO_UNPACK && number > 0) {
      if (this.spare === NO_VALUES) this.spare = new Float64Array(BLOCK_SIZE);
      this.viewed = number === this.openBlock ? this.values : this.unpack(block, this.spare);
      this.viewedBlock = number;
    }
    return block ? numberAt(block, index & IN_BLOCK) : this.blank;
  }

  private unpack(block: PackedNumbers | undefined, values: Float64Array): Float64Array {
    return block ? unpackNumbers(block, values) : values.fill(this.blank);
  }

  private open(number: number): void {
    const isSpare = this.openBlock >= 0 && !this.keptOpen.has(this.openBlock);
    if (isSpare) this.blocks[this.openBlock] = packNumbers(this.values);
    this.openBlock = number;
    const kept = this.keptOpen.get(number);
    this.values = kept ?? (isSpare ? this.values : new Float64Array(BLOCK_SIZE));
    this.viewedBlock = number;
    this.viewed = this.values;
    if (kept) return;
    const values = this.unpack(this.blocks[number], this.values);
    this.blocks[number] = { base: 0, step: 0, offsets: values };
    this.openings[number] = (this.openings[number] ?? 0) + 1;
    if (this.openings[number] > MAX_OPENINGS) this.keptOpen.set(number, values);
  }
}

/** A column of objects or strings. A block on which all are the same one keeps just that one. */
export class ItemColumn<T> {
  private readonly blocks: { common: T; items?: T[] }[] = [];

  get(index: number): T | undefined {
    const block = this.blocks[index >>> BLOCK_BITS];
    return block?.items ? block.items[index & IN_BLOCK] : block?.common;
  }

  /** Indexes are first written in order, and none is read before it is written. */
  set(index: number, item: T): void {
    const block = this.blocks[index >>> BLOCK_BITS] ?? { common: item };
    this.blocks[index >>> BLOCK_BITS] = block;
    if (!block.items && item === block.common) return;
    block.items ??= new Array<T>(BLOCK_SIZE).fill(block.common);
    block.items[index & IN_BLOCK] = item;
  }
}
