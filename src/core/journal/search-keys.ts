import { writeLongFingerprint } from '../fingerprint.ts';
import { groupBy } from '../group-by.ts';

/** A bet's ids, as a round has them. */
interface Ids {
  id: string;
  otherId?: string | undefined;
}

/** As a player may type it: in any letter case, with spaces or a # in it. */
const folded = (id: string): string => id.replace(/[\s#]+/g, '').toLowerCase();

/** `house:123` also goes by `123`. */
const shortest = (id: string): string => /^[a-z]+[:-](\d+)$/.exec(id)?.[1] ?? id;

const print = new Int32Array(2);

/** Never 0, which stands for no id. */
function keyOf(id: string): number {
  writeLongFingerprint(shortest(folded(id)), print);
  return print[0] || 1;
}

function isMeantBy(text: string, id: string | undefined): boolean {
  const [typed, own] = [folded(text), folded(id ?? '')];
  return typed !== '' && (typed === own || typed === shortest(own));
}

/** Where in a block of keys the bets lie that some texts may mean. Keys are short, so `isMeantBy` has the last word. */
export function offsetFinder(texts: readonly string[]): (keys: Int32Array) => number[] {
  const wanted = new Set(texts.map(keyOf));
  return (keys) => {
    const offsets: number[] = [];
    for (let at = 0; at < keys.length; at++) if (wanted.has(keys[at] ?? 0)) offsets.push(at >> 1);
    return offsets;
  };
}

/** Which of some texts mean a bet. */
export function meaningFinder(texts: readonly string[]): (bet: Ids) => string[] {
  const byKey = groupBy(texts, keyOf);
  const meaning = (id = ''): string[] => byKey.get(keyOf(id))?.filter((text) => isMeantBy(text, id)) ?? [];
  return ({ id, otherId }) => [...meaning(id), ...meaning(otherId)];
}

/** What a player's search goes by: two keys for each position of a journal, one for each id. No verdict reads it. */
export class SearchKeys {
  private readonly blocks = new Map<number, Int32Array>();

  constructor(private readonly blockSize: number) {}

  add({ id, otherId }: Ids, position: number): void {
    const offset = position % this.blockSize;
    const keys = this.blockAt(position - offset);
    keys[2 * offset] = keyOf(id);
    if (otherId !== undefined) keys[2 * offset + 1] = keyOf(otherId);
  }

  /** What `load` takes. `from` is the start of a block. */
  keysIn(from: number, to: number): Int32Array {
    return this.blockAt(from).slice(0, 2 * (to - from));
  }

  load(from: number, keys: Int32Array): void {
    // Only the last block is short, and has to grow.
    if (keys.length === 2 * this.blockSize) this.blocks.set(from, keys);
    else this.blockAt(from).set(keys);
  }

  private blockAt(from: number): Int32Array {
    let keys = this.blocks.get(from);
    if (!keys) {
      keys = new Int32Array(2 * this.blockSize);
      this.blocks.set(from, keys);
    }
    return keys;
  }
}
