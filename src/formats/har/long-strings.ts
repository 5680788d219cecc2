import { MAX_REPLY } from '../../sites/recording/traffic.ts';

/** As written in the file, where escapes and base64 make a body longer. */
export const MAX_STRING = 3 * MAX_REPLY;
/** Ends a string that was cut. Its start completes any escape: `\` + `b`, or `\u0` + `bbb`. */
export const CUT = '…cut…';
const ANY_ESCAPE_END = 'bbbb';
const STEP = 65_536;

/** The next quote that is not escaped, or -1. `slashes` counts the backslashes just before `from`. */
function closingQuote(text: string, from: number, slashes: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    if (slashesBefore(text, from, at, slashes) % 2 === 0) return at;
  }
  return -1;
}

function slashesBefore(text: string, from: number, at: number, earlier: number): number {
  let start = at;
  while (start > from && text[start - 1] === '\\') start--;
  return at - start + (start === from ? earlier : 0);
}

function* inSteps(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    // A character of two halves stays whole.
    const end = start + STEP + ((text.codePointAt(start + STEP - 1) ?? 0) > 0xffff ? 1 : 0);
    yield text.slice(start, end);
    start = end;
  }
}

/** The same JSON with no string much longer than `MAX_STRING`. A parser holds each whole, and a body can be a film. */
export async function* withoutLongStrings(json: AsyncIterable<string>): AsyncGenerator<string> {
  /** The string that the last piece ended in. */
  let open: { length: number; slashes: number } | undefined;
  for await (const text of json) {
    for (const piece of inSteps(text)) {
      const isCut = open !== undefined && open.length > MAX_STRING;
      const end = open ? closingQuote(piece, 0, open.slashes) : -1;
      if (!isCut) yield piece;
      else if (end >= 0) yield ANY_ESCAPE_END + CUT + piece.slice(end);
      if (open && end < 0) {
        open = {
          length: open.length + piece.length,
          slashes: slashesBefore(piece, 0, piece.length, open.slashes),
        };
        continue;
      }
      open = undefined;
      for (let start = piece.indexOf('"', end + 1); start >= 0; ) {
        const close = closingQuote(piece, start + 1, 0);
        if (close < 0) open = { length: 0, slashes: slashesBefore(piece, start + 1, piece.length, 0) };
        start = close < 0 ? -1 : piece.indexOf('"', close + 1);
      }
    }
  }
}
