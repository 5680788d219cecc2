import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { SealedFileError } from './error.ts';
import { MAX_LINE, SEAL_BYTES } from './layout.ts';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const SLICE_BYTES = 1 << 16;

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
  readonly #hash = sha256.create();
  #unhashed: Uint8Array = new Uint8Array(0);
  #ready: string[] = [];
  #index = 0;
  #partial = '';

  constructor(bytes: Bytes) {
    this.#slices = sliced(bytes);
  }

  /** The first characters of the file, however they fall into lines. */
  async start(length: number): Promise<string> {
    const text = () => [...this.#ready, this.#partial].join('\n');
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
    throw new SealedFileError('cut', 'The file ends before its digest is complete', this.taken + 1);
  }

  /** The digest of the file without its last line. Nothing may be left to read. */
  async digest(): Promise<string> {
    if (this.#index < this.#ready.length || this.#partial || (await this.#readMore())) {
      throw new SealedFileError('altered', 'Text follows the digest', this.taken + 1);
    }
    return bytesToHex(this.#hash.digest());
  }

  async close(): Promise<void> {
    await this.#slices.return(undefined);
  }

  async #readMore(): Promise<boolean> {
    if (this.#partial.length > MAX_LINE) {
      throw new SealedFileError('invalid', `The line is longer than ${MAX_LINE} characters`, this.taken + 1);
    }
    const { done, value } = await this.#slices.next();
    if (done) return false;

    const held = concatBytes(this.#unhashed, value);
    const settled = Math.max(0, held.length - SEAL_BYTES);
    this.#hash.update(held.subarray(0, settled));
    this.#unhashed = held.subarray(settled);

    const lines = this.#decoder.decode(value, { stream: true }).split('\n');
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? '';
    this.#ready = this.#ready.slice(this.#index).concat(lines);
    this.#index = 0;
    return true;
  }
}
