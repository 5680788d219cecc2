import { writeLongFingerprint } from '../fingerprint.ts';
import { groupBy } from '../group-by.ts';

/** Finds the position of a bet in a journal by its id. It holds 64 bits for each position, and no id. */
export class BetIndex {
  /** The position of the last bet. */
  latest = -1;
  /** Two numbers for each position, both 0 where no bet begins. */
  private prints = new Int32Array(2048);
  /** Positions plus one, by open addressing. */
  private slots = new Int32Array(2048);
  private size = 0;
  private readonly unread: { from: number; prints: Int32Array }[] = [];
  /** A bet is looked for and then added, and is hashed once for both. */
  private lastId?: string;
  private readonly print = new Int32Array(2);

  find(id: string): number | undefined {
    const print = this.printOf(id);
    const held = this.slots[this.slotOf(print[0] ?? 0, print[1] ?? 0)];
    return held ? held - 1 : undefined;
  }

  /** A later bet with the same id takes the earlier one's place. */
  add(id: string, position: number): void {
    const print = this.printOf(id);
    this.put(print[0] ?? 0, print[1] ?? 0, position);
  }

  /** What `load` takes. */
  printsIn(from: number, to: number): Int32Array {
    return this.unread.find((block) => block.from === from)?.prints ?? this.prints.slice(2 * from, 2 * to);
  }

  load(from: number, prints: Int32Array): void {
    this.unread.push({ from, prints });
  }

  /** A background that has started only to take a seed never needs the table. */
  private readAll(): void {
    // Growing step by step would leave as much garbage as the table takes: 16 MB for a million bets.
    const end = this.unread.reduce((end, { from, prints }) => Math.max(end, from + prints.length / 2), 0);
    this.growPrints(end);
    this.growSlots(end);
    for (const { from, prints } of this.unread.splice(0)) {
      for (let at = 0; at < prints.length; at += 2) {
        const first = prints[at] ?? 0;
        const second = prints[at + 1] ?? 0;
        if (first || second) this.put(first, second, from + at / 2);
      }
    }
  }

  private printOf(id: string): Int32Array {
    if (this.unread.length > 0) this.readAll();
    if (id !== this.lastId) writeLongFingerprint(id, this.print);
    this.lastId = id;
    return this.print;
  }

  private slotOf(first: number, second: number): number {
    const { slots, prints } = this;
    const mask = slots.length - 1;
    for (let slot = first & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot] ?? 0;
      if (held === 0 || (prints[2 * held - 2] === first && prints[2 * held - 1] === second)) return slot;
    }
  }

  private put(first: number, second: number, position: number): void {
    if (2 * position >= this.prints.length) this.growPrints(position);
    this.latest = position;
    this.prints[2 * position] = first;
    this.prints[2 * position + 1] = second;
    this.slots[this.slotOf(first, second)] = position + 1;
    if (++this.size * 2 >= this.slots.length) this.growSlots(this.size);
  }

  private growPrints(position: number): void {
    const longer = new Int32Array(Math.max(this.prints.length, 4 * position));
    longer.set(this.prints);
    this.prints = longer;
  }

  /** To a power of two, of which `bets` fill less than half. */
  private growSlots(bets: number): void {
    const { slots, prints } = this;
    let length = slots.length;
    while (length <= 2 * bets) length *= 2;
    this.slots = new Int32Array(length);
    for (const held of slots) {
      if (held) this.slots[this.slotOf(prints[2 * held - 2] ?? 0, prints[2 * held - 1] ?? 0)] = held;
    }
  }
}

/** Where in `prints`, as `printsIn` gives them, the bets with these ids lie. */
export function betFinder(ids: readonly string[]): (prints: Int32Array) => [id: string, offset: number][] {
  const printed = ids.map((id) => {
    const print = new Int32Array(2);
    writeLongFingerprint(id, print);
    return { id, print };
  });
  const wanted = groupBy(printed, ({ print }) => print[0]);
  return (prints) => {
    const found: [string, number][] = [];
    for (let at = 0; at < prints.length; at += 2) {
      const id = wanted.get(prints[at] ?? 0)?.find(({ print }) => print[1] === prints[at + 1])?.id;
      if (id !== undefined) found.push([id, at / 2]);
    }
    return found;
  };
}
