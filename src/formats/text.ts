import { concatBytes } from '@noble/hashes/utils.js';
import { filetypemime } from 'magic-bytes.js';
import { InputError } from './input-error.ts';

export type Bytes = AsyncIterable<Uint8Array>;

const SAMPLE_LENGTH = 1024;

const NOT_TEXT: Record<string, string> = {
  'application/vnd.ms-excel':
    'This is an Excel workbook of the old kind, or one with a password. Save it as .xlsx or CSV, without one.',
  'application/gzip': 'This file is compressed with gzip. Unpack it first.',
  'application/pdf': 'This is a PDF, which holds no rounds that can be read.',
  'image/png': 'This is a picture, which holds no rounds that can be read.',
  'image/jpeg': 'This is a picture, which holds no rounds that can be read.',
  'text/plain; charset=UTF-32LE': 'This file is in UTF-32. Save it as UTF-8.',
  'text/plain; charset=UTF-32BE': 'This file is in UTF-32. Save it as UTF-8.',
};

const MARKED: Record<string, string> = {
  'text/plain; charset=UTF-16LE': 'utf-16le',
  'text/plain; charset=UTF-16BE': 'utf-16be',
};

/**
 * UTF-16 without a byte-order mark reads as mostly Latin in the right byte order, and in no other way. Charset
 * detectors take the wrong order for a CSV that is mostly digits, or that has a title such as "一覧".
 */
const isMostlyLatin = (sample: Uint8Array, encoding: string): boolean =>
  new TextDecoder(encoding).decode(sample).replace(/[^\t-\xFF]/g, '').length > sample.length / 4;

export const isZip = (head: Uint8Array[]): boolean =>
  filetypemime(concatBytes(...head).subarray(0, SAMPLE_LENGTH)).includes('application/zip');

/** The encoding of a file that starts with these chunks. Throws if it is not text. */
export function encodingOf(head: Uint8Array[]): string {
  const sample = concatBytes(...head).subarray(0, SAMPLE_LENGTH);
  for (const type of filetypemime(sample)) {
    if (NOT_TEXT[type]) throw new InputError(NOT_TEXT[type]);
    if (MARKED[type]) return MARKED[type];
  }
  if (!sample.includes(0)) return 'utf-8';
  const unmarked = Object.values(MARKED).find((encoding) => isMostlyLatin(sample, encoding));
  if (!unmarked) throw new InputError('This is not a text file.');
  return unmarked;
}

/** A file's text in pieces, without its byte-order mark. Bytes that are no character become U+FFFD. */
export async function* decodeText(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** The same text with `\n` for every kind of line break, even where a file mixes them. */
export async function* withPlainLineBreaks(
  text: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of text) {
    if (piece === '') continue;
    const rest: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = rest.endsWith('\r');
    yield rest.replace(/\r\n?/g, '\n');
  }
}
