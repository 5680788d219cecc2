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
  private block = new Uint16Array();
  private length = 0;

  add(entry: RoundEntry): void {
    const text = JSON.stringify(entry);
    let id = this.ids.get(text);
    if (id === undefined) {
      id = this.texts.push(text) - 1;
      this.ids.set(text, id);
    }
    if (this.length % BLOCK_LENGTH === 0) {
      this.block = new Uint16Array(BLOCK_LENGTH);
      this.blocks.push(this.block);
    }
    this.block[this.length++ % BLOCK_LENGTH] = id;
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
