import type { PayoutCheck } from '../core/rules.ts';
import type { RoundVerdict } from '../core/verdict.ts';

/** One entry of `rounds` in the JSON output. Every field has few possible values. */
export interface RoundEntry {
  verdict: RoundVerdict;
  /** Why it is unchecked, or the code of the finding that makes it a mismatch. */
  reason?: string | undefined;
  nearest?: string | undefined;
  setting?: string | undefined;
  variant?: string | undefined;
  payout?: PayoutCheck['status'] | undefined;
  table?: string | undefined;
  confirmed?: false | undefined;
  /** The three answers, where its salt is from, and whether drand signed its beacon. */
  crash?: Record<'result' | 'link' | 'end' | 'salt' | 'beacon', string | undefined> | undefined;
}

const BLOCK_LENGTH = 8192;

/**
 * Nothing is printed until the whole input has proved readable, so the entries must be held. There are few
 * different ones, and a round costs two bytes.
 */
export class RoundList {
  private readonly texts: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly blocks: Uint16Array[] = [];
  private length = 0;

  add(entry: RoundEntry): void {
    this.set(this.length, entry);
  }

  /** Entries may come out of order, but none may be left out. */
  set(index: number, entry: RoundEntry): void {
    const text = JSON.stringify(entry);
    let id = this.ids.get(text);
    if (id === undefined) {
      id = this.texts.push(text) - 1;
      this.ids.set(text, id);
    }
    this.length = Math.max(this.length, index + 1);
    while (this.blocks.length * BLOCK_LENGTH < this.length) this.blocks.push(new Uint16Array(BLOCK_LENGTH));
    (this.blocks[Math.floor(index / BLOCK_LENGTH)] as Uint16Array)[index % BLOCK_LENGTH] = id;
  }

  *json(): Generator<string> {
    yield '[';
    for (const [i, block] of this.blocks.entries()) {
      const entries = Array.from(block.subarray(0, this.length - i * BLOCK_LENGTH), (id) => this.texts[id]);
      yield (i === 0 ? '' : ',') + entries.join(',');
    }
    yield ']';
  }
}
