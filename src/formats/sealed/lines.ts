import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { SealedFileError } from './error.ts';
import { MAX_LINE, SEAL_BYTES } from './layout.ts';
import { portableSha256, type SlowSha256 } from './sha256.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const SLICE_BYTES = 1 << 16;
const LINE_FEED = 0x0a;

async function* sliced(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += SLICE_BYTES) yield chunk.subarray(at, at + SLICE_BYTES);
  }
}

/** Hands out a file's lines, and hashes every byte of it but those that the seal would take. */
export class HashedLines {
  /** How many lines have been taken. */
  taken = 0;
  readonly #slices: AsyncGenerator<Uint8Array>;
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  readonly #hash: SlowSha256;
  #unhashed: Uint8Array = new Uint8Array(0);
  #ready: string[] = [];
  #index = 0;
  /** The line that has begun and not ended. It stays bytes, since its last character may be cut. */
  #partial: Uint8Array = new Uint8Array(0);

  constructor(bytes: Bytes, hash: SlowSha256 = portableSha256()) {
    this.#hash = hash;
    this.#slices = sliced(bytes);
  }

  /** The first characters of the file, however they fall into lines. */
  async start(length: number): Promise<string> {
    const text = () => [...this.#ready, this.#decoder.decode(this.#partial)].join('\n');
    while (text().length < length && (await this.#readMore()));
    return text().slice(0, length);
  }

  /** The next line if it has been read already, which spares most lines an `await`. */
  buffered(): string | undefined {
    if (this.#index === this.#ready.length) return undefined;
    this.taken++;
    return this.#ready[this.#index++];
  }

  async next(): Promise<string> {
    do {
      const line = this.buffered();
      if (line !== undefined) return line;
    } while (await this.#readMore());
    throw new SealedFileError('cut', 'The file ends before its checksum is complete', this.taken + 1);
  }

  /** The digest of the file without its last line. Nothing may be left to read. */
  async digest(): Promise<string> {
    if (this.#index < this.#ready.length || this.#partial.length > 0 || (await this.#readMore())) {
      throw new SealedFileError('altered', 'Text follows the checksum', this.taken + 1);
    }
    return bytesToHex(await this.#hash.digest());
  }

  async close(): Promise<void> {
    await this.#slices.return(undefined);
  }

  async #readMore(): Promise<boolean> {
    if (this.#partial.length > MAX_LINE && this.#decoder.decode(this.#partial).length > MAX_LINE) {
      throw new SealedFileError('invalid', `The line is longer than ${MAX_LINE} characters`, this.taken + 1);
    }
    const { done, value } = await this.#slices.next();
    if (done) return false;

    this.#hashAllButSeal(value);
    this.#ready = this.#ready.slice(this.#index).concat(this.#linesEndingIn(value));
    this.#index = 0;
    return true;
  }

  #hashAllButSeal(slice: Uint8Array): void {
    const isLong = slice.length >= SEAL_BYTES;
    if (isLong) this.#hash.update(this.#unhashed);
    const held = isLong ? slice : concatBytes(this.#unhashed, slice);
    const settled = Math.max(0, held.length - SEAL_BYTES);
    this.#hash.update(held.subarray(0, settled));
    // A copy, since the caller may fill its buffer again.
    this.#unhashed = new Uint8Array(held.subarray(settled));
  }

  #linesEndingIn(slice: Uint8Array): string[] {
    const [first, last] = [slice.indexOf(LINE_FEED), slice.lastIndexOf(LINE_FEED)];
    const begun = concatBytes(this.#partial, first < 0 ? slice : slice.subarray(0, first));
    this.#partial = first < 0 ? begun : new Uint8Array(slice.subarray(last + 1));
    if (first < 0) return [];
    // The text starts with a line feed, which leaves an empty place for the line that had begun.
    const lines = this.#decoder.decode(slice.subarray(first, last)).split('\n');
    lines[0] = this.#decoder.decode(begun);
    return lines;
  }
}
