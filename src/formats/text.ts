import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from './input-error.ts';
import { peek } from './peek.ts';

export type Bytes = AsyncIterable<Uint8Array>;

const SAMPLE_LENGTH = 1024;

const NOT_TEXT: [signature: string, advice: string][] = [
  ['PK\x03\x04', 'This is a zip file or a spreadsheet. Unpack it, or save the sheet as CSV.'],
  ['\xD0\xCF\x11\xE0', 'This is an Excel workbook. Save the sheet as CSV.'],
  ['\x1F\x8B', 'This file is compressed with gzip. Unpack it first.'],
  ['%PDF', 'This is a PDF, which holds no rounds that can be read.'],
  ['\x89PNG', 'This is a picture, which holds no rounds that can be read.'],
  ['\xFF\xD8\xFF', 'This is a picture, which holds no rounds that can be read.'],
  ['\xFF\xFE\0\0', 'This file is in UTF-32. Save it as UTF-8.'],
  ['\0\0\xFE\xFF', 'This file is in UTF-32. Save it as UTF-8.'],
];

/** The encoding of a file that starts with these chunks. Throws if it is not text. */
export function encodingOf(head: Uint8Array[]): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const sample = concatBytes(...head).subarray(0, SAMPLE_LENGTH);
  const start = String.fromCharCode(...sample.subarray(0, 4));
  for (const [signature, advice] of NOT_TEXT) if (start.startsWith(signature)) throw new InputError(advice);
  if (start.startsWith('\xFF\xFE')) return 'utf-16le';
  if (start.startsWith('\xFE\xFF')) return 'utf-16be';

  // Without a mark, UTF-16 shows by the zero half of every ASCII character.
  const zerosAt = (parity: number) => sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even + odd === 0) return 'utf-8';
  if (odd > sample.length / 4 && even < odd / 8) return 'utf-16le';
  if (even > sample.length / 4 && odd < even / 8) return 'utf-16be';
  throw new InputError('This is not a text file.');
}

/** Where the last whole UTF-8 character of a chunk ends. */
function endOfWholeCharacters(chunk: Uint8Array): number {
  for (let back = 1; back <= Math.min(3, chunk.length); back++) {
    const byte = chunk[chunk.length - back] ?? 0;
    if (byte < 0x80) break;
    if (byte >= 0xc0) return chunk.length - back;
  }
  return chunk.length;
}

/** Node's decoder is several times slower in its streaming mode, so split characters are carried over here. */
async function* decodeUtf8(bytes: Bytes): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let carried: Uint8Array = new Uint8Array();
  for await (const chunk of bytes) {
    const joined = carried.length > 0 ? concatBytes(carried, chunk) : chunk;
    const end = endOfWholeCharacters(joined);
    carried = Uint8Array.from(joined.subarray(end));
    yield decoder.decode(joined.subarray(0, end));
  }
  yield decoder.decode(carried);
}

async function* decodeUtf16(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** A file's text in pieces, without its byte-order mark. Bytes that are no character become U+FFFD. */
export async function* decodeText(bytes: Bytes): AsyncGenerator<string> {
  const { head, all } = await peek(bytes, SAMPLE_LENGTH);
  const encoding = encodingOf(head);
  let started = false;
  for await (const piece of encoding === 'utf-8' ? decodeUtf8(all) : decodeUtf16(all, encoding)) {
    const text: string = started ? piece : piece.replace(/^\uFEFF+/, '');
    if (text === '') continue;
    started = true;
    yield text;
  }
}

/** The same text with `\n` for every kind of line break, even where a file mixes them. */
export async function* withPlainLineBreaks(text: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of text) {
    const rest: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = rest.endsWith('\r');
    yield rest.replace(/\r\n?/g, '\n');
  }
}
