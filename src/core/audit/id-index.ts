import { fingerprint, secondFingerprint } from '../fingerprint.ts';
import { Column } from './column.ts';

/**
 * Numbers bet ids in the order met. It keeps 64 bits of each id in place of the text, which saves 80 MB at a
 * million rounds and confuses two of them once in 30 million such sessions.
 */
export class IdIndex {
  size = 0;
  private readonly high = new Column();
  private readonly low = new Column();
  /** One more than an id's number, or 0 where free. */
  private slots: Uint32Array;

  /** With room for `expected` ids, it leaves no outgrown tables behind. */
  constructor(expected = 0) {
    this.slots = new Uint32Array(2 ** Math.ceil(Math.log2(Math.max(256, 2 * expected))));
  }

  find(id: string): number | undefined {
    const stored = this.slots[this.slotOf(fingerprint(id), secondFingerprint(id))];
    return stored ? stored - 1 : undefined;
  }

  /** The id's number. A new id gets `size`, which then grows. */
  numberOf(id: string): number {
    const high = fingerprint(id);
    const low = secondFingerprint(id);
    const slot = this.slotOf(high, low);
    const stored = this.slots[slot];
    if (stored) return stored - 1;
    this.high.set(this.size, high);
    this.low.set(this.size, low);
    this.slots[slot] = ++this.size;
    if (this.size * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const stored = slots[slot];
      if (!stored || (this.high.get(stored - 1) === high && this.low.get(stored - 1) === low)) return slot;
    }
  }

  private grow(): void {
    const slots = new Uint32Array(this.slots.length * 2);
    const mask = slots.length - 1;
    for (let number = 0; number < this.size; number++) {
      let slot = this.low.get(number) & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = number + 1;
    }
    this.slots = slots;
  }
}
