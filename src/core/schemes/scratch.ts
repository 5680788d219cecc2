import { utf8ToBytes } from '@noble/hashes/utils.js';

// Encoding a short text to new bytes costs as much as hashing it, so short ASCII goes to one shared buffer.
const scratch = new Uint8Array(256);
const views = Array.from({ length: scratch.length + 1 }, (_, length) => scratch.subarray(0, length));
const SPOILT = views.length;

/** Gives where the text ends, which is past the buffer if it is too long or not ASCII. */
export function writeAscii(text: string, start: number): number {
  if (start + text.length > scratch.length) return SPOILT;
  let allCodes = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    allCodes |= code;
    scratch[start + i] = code;
  }
  return allCodes < 0x80 ? start + text.length : SPOILT;
}

/** As `writeAscii` of the number's text, without making that text. */
export function writeNumber(number: number, start: number): number {
  if (number < 0 || number !== (number | 0) || start + 10 > scratch.length)
    return writeAscii(`${number}`, start);
  let end = start + 1;
  for (let power = 10; power <= number; power *= 10) end++;
  for (let at = end - 1, rest = number | 0; at >= start; at--, rest = (rest / 10) | 0)
    scratch[at] = 0x30 + (rest % 10);
  return end;
}

export function scratchOfLength(length: number): Uint8Array | undefined {
  return views[length];
}

/** A text as UTF-8, in a buffer that the next encoding may overwrite. */
export function borrowUtf8(text: string): Uint8Array {
  return scratchOfLength(writeAscii(text, 0)) ?? utf8ToBytes(text);
}
