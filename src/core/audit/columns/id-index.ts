import { writeLongFingerprint } from '../../fingerprint.ts';
import { Column } from './column.ts';

const MAX_LOAD = 0.6;

/**
 * Numbers bet ids in the order met. It keeps 64 bits of each id in place of the text, which saves 80 MB at a
 * million rounds and confuses two of them once in 30 million such sessions.
 */
export class IdIndex {
  size = 0;
  /** Two words each: the first half of an id's print, and one more than its number. That is 0 where free. */
  private slots: Int32Array;
  /** By number. They are read only where the first halves agree, which spares most probes a second cache miss. */
  private readonly secondHalves = new Column();
  /** The print of the id in hand. */
  private readonly print = new Int32Array(2);

  /** With room for `expected` ids, it leaves no outgrown tables behind. */
  constructor(expected = 0) {
    this.slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(Math.max(256, expected / MAX_LOAD))));
  }

  find(id: string): number | undefined {
    const { print } = this;
    writeLongFingerprint(id, print);
    const stored = this.slots[this.slotOf(print[0] as number, print[1] as number) + 1];
    return stored ? stored - 1 : undefined;
  }

  /** A new id gets `size`, which then grows. */
  numberOf(id: string): number {
    this.makeRoom(1);
    writeLongFingerprint(id, this.print);
    return this.enter(this.print[0] as number, this.print[1] as number);
  }

  /** The same for many, and quicker. */
  numbersOf(ids: readonly string[]): Int32Array {
    this.makeRoom(ids.length);
    const { slots, print } = this;
    const { length } = ids;
    const [firsts, seconds, numbers] = [
      new Int32Array(length),
      new Int32Array(length),
      new Int32Array(length),
    ];
    for (let at = 0; at < length; at++) {
      writeLongFingerprint(ids[at] as string, print);
      firsts[at] = print[0] as number;
      seconds[at] = print[1] as number;
    }
    // This only brings the slots into the processor's cache. Reads with nothing between them wait all at once.
    for (let at = 0; at < length; at++)
      numbers[at] = slots[(firsts[at] as number) & (slots.length - 2)] as number;
    for (let at = 0; at < length; at++) numbers[at] = this.enter(firsts[at] as number, seconds[at] as number);
    return numbers;
  }

  private makeRoom(more: number): void {
    while (2 * (this.size + more) > this.slots.length * MAX_LOAD) this.grow();
  }

  private enter(first: number, second: number): number {
    const { slots } = this;
    const slot = this.slotOf(first, second);
    if (!slots[slot + 1]) {
      this.secondHalves.set(this.size, second);
      slots[slot] = first;
      slots[slot + 1] = ++this.size;
    }
    return (slots[slot + 1] as number) - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = first & mask; ; slot = (slot + 2) & mask) {
      const stored = slots[slot + 1];
      if (!stored || (slots[slot] === first && this.secondHalves.get(stored - 1) === second)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from + 1]) continue;
      let slot = (old[from] as number) & mask;
      while (slots[slot + 1]) slot = (slot + 2) & mask;
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.slots = slots;
  }
}
