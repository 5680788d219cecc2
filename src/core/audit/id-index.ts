import { writeLongFingerprint } from '../fingerprint.ts';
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
    const stored = this.slots[this.slotOf(id) + 1];
    return stored ? stored - 1 : undefined;
  }

  /** The id's number. A new id gets `size`, which then grows. */
  numberOf(id: string): number {
    const slot = this.slotOf(id);
    const { slots, print } = this;
    const stored = slots[slot + 1];
    if (stored) return stored - 1;
    this.secondHalves.set(this.size, print[1] as number);
    slots[slot] = print[0] as number;
    slots[slot + 1] = ++this.size;
    if (2 * this.size > slots.length * MAX_LOAD) this.grow();
    return this.size - 1;
  }

  private slotOf(id: string): number {
    const { slots, print } = this;
    writeLongFingerprint(id, print);
    const first = print[0] as number;
    const mask = slots.length - 2;
    for (let slot = first & mask; ; slot = (slot + 2) & mask) {
      const stored = slots[slot + 1];
      if (!stored || (slots[slot] === first && this.secondHalves.get(stored - 1) === print[1])) return slot;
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
