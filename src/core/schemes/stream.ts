import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Seeds } from '../rules.ts';
import { digestAt, rehash, usesPlaceholder } from './digest.ts';
import type { DigestSpec, MethodSpec, NumberSpec } from './spec.ts';
import { fillTemplate } from './template.ts';
import type { DrawStep, Trace } from './working.ts';

/** A double holds a value of this many hex characters exactly. */
export const EXACT_DIGITS = 13;

const WORD_SPAN = 0x1_0000_0000;
const SPANS = Array.from({ length: 129 }, (_, digits) => 16 ** digits);

/** How many different values a read can give. */
export function spanOf(numbers: NumberSpec): number {
  return numbers.modulus ?? (SPANS[numbers.digits] as number);
}

/** An upper bound on how much likelier one integer below `range` is than another. */
export function unevenness(numbers: NumberSpec, range: number): number {
  if (numbers.reduce === 'unbiased') return 1;
  const share = (numbers.rejectFrom ?? spanOf(numbers)) / range;
  return Math.ceil(share) / Math.floor(share);
}

/** The digests of one round by row and cursor, so that methods which differ only in how they read them hash once. */
export type KeptDigests = Uint8Array[][];

/**
 * The numbers of one round. Digests live in a shared buffer, so a stream must be read to its end before
 * the next is opened.
 */
export class Stream {
  private cursor = 0;
  private row = 0;
  /** In hex characters. */
  private offset = 0;
  /** The usual method, four bytes to a float, with no working to keep. It skips the options of the others. */
  private readonly scalesWords: boolean;

  private constructor(
    private readonly spec: DigestSpec,
    private readonly numbers: NumberSpec,
    private readonly seeds: Seeds,
    private digest: Uint8Array,
    readonly trace: Trace | undefined,
    private readonly kept?: KeptDigests,
  ) {
    const { digits, reduce, fresh, overMax, rejectFrom, modulus } = numbers;
    this.scalesWords =
      !trace && digits === 8 && reduce === 'scale' && !fresh && !overMax && !rejectFrom && !modulus;
    if (trace) this.traceDigest(trace);
  }

  /** Undefined if the key must be hex and is not. */
  static open(method: MethodSpec, seeds: Seeds, trace?: Trace): Stream | undefined {
    const digest = digestAt(method.digest, seeds, 0);
    return digest && new Stream(method.digest, method.numbers, seeds, digest, trace);
  }

  /** The same, reading from `kept` and adding to it. */
  static reopen({ digest, numbers }: MethodSpec, seeds: Seeds, kept: KeptDigests): Stream | undefined {
    const first = kept[0]?.[0] ?? digestAt(digest, seeds, 0)?.slice();
    if (!first) return undefined;
    kept[0] ??= [first];
    return new Stream(digest, numbers, seeds, first, undefined, kept);
  }

  /** For a draw `byRow`: goes on with this row's own digests. */
  startRow(row: number): void {
    if (row === this.row) return;
    this.row = row;
    this.moveTo(0);
  }

  /** The current digest's first hex characters, modulo `range`. */
  leadingModulo(digits: number, range: number): number {
    return this.moduloAt(0, Math.min(digits, this.digest.length * 2), range);
  }

  digestHex(): string {
    return bytesToHex(this.digest);
  }

  float(): number {
    const { fresh, overMax } = this.numbers;
    if (fresh && this.offset > 0) this.advance();
    const span = spanOf(this.numbers);
    const float = this.read() / (overMax ? span - 1 : span);
    if (this.trace) this.note({ float });
    return float;
  }

  below(range: number): number {
    return this.scalesWords ? Math.floor((this.readWord() / WORD_SPAN) * range) : this.belowInFull(range);
  }

  /** Adds to the working of the value last read. Test `trace` first, to spare the hot path the object. */
  note(details: Partial<DrawStep>): void {
    Object.assign(this.trace?.draws.at(-1) ?? {}, details);
  }

  private belowInFull(range: number): number {
    const { digits, reduce, fresh, rejectFrom, overMax } = this.numbers;
    if (fresh && this.offset > 0) this.advance();
    if (reduce === 'modulo' && digits > EXACT_DIGITS) return this.wideModulo(range);
    const span = spanOf(this.numbers);
    const limit = reduce === 'unbiased' ? span - (span % range) : (rejectFrom ?? span);
    let value = this.read();
    while (value >= limit) {
      if (this.trace) this.note({ range, limit, skipped: 'rejected' });
      value = this.read();
    }
    if (reduce === 'modulo' || reduce === 'unbiased') {
      if (this.trace) this.note({ range, index: value % range });
      return value % range;
    }
    const float = value / (overMax ? span - 1 : span);
    const product = float * range;
    let index = Math.floor(product);
    if (reduce === 'scale-up') index = Math.max(0, Math.ceil(product) - 1);
    else if (reduce === 'scale-nearest') index = Math.round(product);
    if (this.trace) this.note({ float, range, product, index });
    return index;
  }

  private wideModulo(range: number): number {
    const { digits } = this.numbers;
    if (this.trace) this.readWide();
    else this.skipWide();
    const index = this.moduloAt(this.offset - digits, digits, range);
    if (this.trace) this.note({ range, index });
    return index;
  }

  private moduloAt(start: number, digits: number, range: number): number {
    let rest = 0;
    for (let at = start; at < start + digits; at++) rest = (rest * 16 + this.characterAt(at)) % range;
    return rest;
  }

  /** Moves past a value that is too long for a double. */
  private skipWide(): void {
    const { digits } = this.numbers;
    if (this.offset + digits > this.digest.length * 2) this.advance();
    this.offset += digits;
  }

  /** The nearest double, give or take its last bit. */
  private readWide(): number {
    this.skipWide();
    const offset = this.offset - this.numbers.digits;
    let value = 0;
    for (let at = offset; at < this.offset; at++) value = value * 16 + this.characterAt(at);
    this.trace?.draws.push({
      digest: this.trace.digests.length - 1,
      offset,
      hex: this.digestHex().slice(offset, this.offset),
      value,
    });
    return value;
  }

  private read(): number {
    const { digits, straddles, modulus } = this.numbers;
    if (digits > EXACT_DIGITS) return this.readWide();
    const end = this.digest.length * 2;
    if (this.offset + (straddles ? 1 : digits) > end) this.advance();
    const { offset, digest } = this;
    const place = (this.trace?.digests.length ?? 0) - 1;
    let value = 0;
    if (digits % 2 === 0 && offset + digits <= end) {
      this.offset += digits;
      for (let at = offset >> 1; at < this.offset >> 1; at++) value = value * 256 + (digest[at] as number);
    } else {
      for (let i = 0; i < digits; i++) value = value * 16 + this.readCharacter();
    }
    if (this.trace) {
      const hex = value.toString(16).padStart(digits, '0');
      const bytes = digits % 2 === 0 ? { bytes: [...hexToBytes(hex)] } : {};
      this.trace.draws.push({ digest: place, offset, hex, ...bytes, value });
    }
    return modulus ? value % modulus : value;
  }

  private readWord(): number {
    if (this.offset === this.digest.length * 2) this.advance();
    const { digest } = this;
    const at = this.offset >> 1;
    this.offset += 8;
    const high = ((digest[at] as number) << 8) | (digest[at + 1] as number);
    const low = ((digest[at + 2] as number) << 8) | (digest[at + 3] as number);
    return ((high << 16) | low) >>> 0;
  }

  private readCharacter(): number {
    if (this.offset === this.digest.length * 2) this.advance();
    return this.characterAt(this.offset++);
  }

  private characterAt(offset: number): number {
    const byte = this.digest[offset >> 1] as number;
    return offset % 2 === 0 ? byte >> 4 : byte & 15;
  }

  private advance(): void {
    if (this.numbers.wraps) this.offset = 0;
    else this.moveTo(this.cursor + 1);
  }

  private moveTo(cursor: number): void {
    const { spec, kept, row } = this;
    this.cursor = cursor;
    this.offset = 0;
    const known = kept?.[row]?.[cursor];
    if (known) {
      this.digest = known;
      return;
    }
    const next =
      (cursor === 0 || usesPlaceholder(spec, '{cursor}')) && digestAt(spec, this.seeds, cursor, row);
    this.digest = next || rehash(spec, this.digest);
    if (kept) {
      kept[row] ??= [];
      kept[row].push(this.digest.slice());
    }
    if (this.trace) this.traceDigest(this.trace, !next);
  }

  private traceDigest({ digests }: Trace, rehashed = false): void {
    const { hash, key, hexKey, message, label, suffix } = this.spec;
    const fill = (template: string) => fillTemplate(template, this.seeds, this.cursor, label, this.row);
    const keyed = key === undefined ? {} : { key: fill(key), hexKey: hexKey === true };
    let input = rehashed ? { message: digests.at(-1)?.digest ?? '' } : { ...keyed, message: fill(message) };
    if (suffix !== undefined && !rehashed) {
      // Working out the first digest overwrites the shared buffer.
      this.digest = this.digest.slice();
      const first = bytesToHex(
        digestAt({ ...this.spec, suffix: undefined }, this.seeds, this.cursor, this.row) ?? this.digest,
      );
      if (!digests.some(({ digest }) => digest === first)) digests.push({ hash, ...input, digest: first });
      input = { message: first + fill(suffix) };
    }
    const { hexMessage, unhashed } = this.spec;
    digests.push({ hash, ...input, ...(hexMessage && { hexMessage, unhashed }), digest: this.digestHex() });
  }
}
