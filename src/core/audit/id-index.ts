import { fingerprint, secondFingerprint } from '../fingerprint.ts';

const FIELDS = 3;

/**
 * Numbers bet ids in the order met. It keeps 64 bits of each id in place of the text, which saves 80 MB at a
 * million rounds and confuses two of them once in 30 million such sessions.
 */
export class IdIndex {
  size = 0;
  private slots = new Uint32Array(256 * FIELDS);

  find(id: string): number | undefined {
    const stored = this.slots[this.slotOf(fingerprint(id), secondFingerprint(id)) + 2];
    return stored ? stored - 1 : undefined;
  }

  /** The id's number. A new id gets `size`, which then grows. */
  numberOf(id: string): number {
    const high = fingerprint(id);
    const low = secondFingerprint(id);
    const stored = this.slots[this.slotOf(high, low) + 2];
    if (stored) return stored - 1;
    if (this.size * 2 * FIELDS >= this.slots.length) this.grow();
    this.put(high, low, ++this.size);
    return this.size - 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots } = this;
    const mask = slots.length / FIELDS - 1;
    for (let place = low & mask; ; place = (place + 1) & mask) {
      const slot = place * FIELDS;
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  private put(high: number, low: number, value: number): void {
    const slot = this.slotOf(high, low);
    this.slots[slot] = high;
    this.slots[slot + 1] = low;
    this.slots[slot + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Uint32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += FIELDS) {
      const value = old[slot + 2];
      if (value) this.put(old[slot] ?? 0, old[slot + 1] ?? 0, value);
    }
  }
}
