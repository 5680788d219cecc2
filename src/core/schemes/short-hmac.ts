import { _SHA256 } from '@noble/hashes/sha2.js';

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
const END_MARK = 0x80;

/** The end mark takes a byte of the block, and the length eight. */
export const MAX_SHORT_MESSAGE = BLOCK_BYTES - 9;

/** One half of an HMAC: a SHA-256 that has taken the key's block, and is ended with one more. */
class Half extends _SHA256 {
  readonly bytes = new Uint8Array(BLOCK_BYTES);
  readonly block = new DataView(this.bytes.buffer);
  private readonly keyed = new Int32Array(8);

  takeKey(keyed: _SHA256): void {
    keyed._cloneInto(this);
    this.keyed.set(this.S);
  }

  /** For a block that holds `size` bytes, and zeros after them. */
  finish(size: number, output: DataView): void {
    const { S: state, keyed, block } = this;
    block.setUint8(size, END_MARK);
    block.setUint32(BLOCK_BYTES - 4, 8 * (BLOCK_BYTES + size));
    for (let word = 0; word < 8; word++) state[word] = keyed[word] as number;
    this.process(block, 0);
    for (let word = 0; word < 8; word++) output.setInt32(4 * word, state[word] as number);
  }
}

/** HMAC-SHA256 of messages that fit one block, as a round's do. It spares them the library's copying and wiping. */
export class ShortHmac {
  private readonly inner = new Half();
  private readonly outer = new Half();
  private readonly output: DataView;
  private size = 0;

  constructor(output: Uint8Array) {
    this.output = new DataView(output.buffer, output.byteOffset);
  }

  takeKey({ iHash, oHash }: { iHash: _SHA256; oHash: _SHA256 }): void {
    this.inner.takeKey(iHash);
    this.outer.takeKey(oHash);
  }

  write(message: Uint8Array): void {
    const { inner, outer } = this;
    const { bytes } = inner;
    for (let at = 0; at < message.length; at++) bytes[at] = message[at] as number;
    for (let at = message.length; at <= this.size; at++) bytes[at] = 0;
    this.size = message.length;
    inner.finish(message.length, outer.block);
    outer.finish(DIGEST_BYTES, this.output);
  }
}
