import { InputError } from './input-error.ts';
import { MAX_DEPTH, MAX_LINE_LENGTH } from './limits.ts';

export interface JsonEntry {
  text: string;
  /** Both from 1. */
  place: number;
  line: number;
}

export const entryFault = (place: number, problem: string): InputError =>
  new InputError(`Entry ${place}: ${problem}`);

const [QUOTE, BACKSLASH, COMMA, LINE_FEED, SPACE, ORDER_MARK] = [0x22, 0x5c, 0x2c, 0x0a, 0x20, 0xfeff];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** The place of the quotation mark that ends the string begun at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return -1;
}

/**
 * Finds where each object of a run begins and ends, and leaves the rest to `JSON.parse`. A streaming parser takes
 * five times as long as the two together.
 */
class Splitter {
  /** What follows the bracket that closed the run. */
  rest: string | undefined;
  count = 0;
  /** The entry that has begun. */
  unfinished = '';
  #scanned = 0;
  #depth = 0;
  #entryLine = 0;

  constructor(private line: number) {}

  fault(problem: string): InputError {
    return entryFault(this.count + 1, problem);
  }

  split(piece: string): JsonEntry[] {
    const text = this.unfinished + piece;
    const entries: JsonEntry[] = [];
    let [start, at, depth] = [0, this.#scanned, this.#depth];
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) {
        if (code === LINE_FEED) this.line++;
      } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (depth === 0) [start, this.#entryLine] = [at, this.line];
        if (++depth >= MAX_DEPTH) throw this.fault(`It is nested more than ${MAX_DEPTH} levels deep.`);
      } else if (depth === 0) {
        if (code === CLOSE_LIST) {
          this.rest = text.slice(at + 1);
          break;
        }
        if (code !== COMMA && code !== ORDER_MARK) throw this.fault('It is not valid JSON, or no object.');
      } else if (code === QUOTE) {
        const end = endOfString(text, at);
        if (end < 0) break;
        at = end;
      } else if ((code === CLOSE_OBJECT || code === CLOSE_LIST) && --depth === 0) {
        entries.push({
          text: this.#bounded(text.slice(start, at + 1)),
          place: ++this.count,
          line: this.#entryLine,
        });
      }
    }
    this.unfinished = depth > 0 ? this.#bounded(text.slice(start)) : '';
    [this.#scanned, this.#depth] = [depth > 0 ? at - start : 0, depth];
    return entries;
  }

  #bounded(entry: string): string {
    if (entry.length <= MAX_LINE_LENGTH) return entry;
    throw this.fault(`It is longer than ${MAX_LINE_LENGTH.toLocaleString('en')} characters.`);
  }
}

/**
 * The objects of a JSON list, streamed. `lead` is the file's text up to and with the list's opening bracket. Without
 * one, the objects simply follow each other.
 */
export async function* readJsonEntries(text: AsyncIterable<string>, lead = ''): AsyncGenerator<JsonEntry[]> {
  const splitter = new Splitter(lead.split('\n').length);
  const isInObject = lead.includes('{');
  let toSkip = lead.length;
  for await (const whole of text) {
    const piece = whole.slice(toSkip);
    toSkip -= whole.length - piece.length;
    if (splitter.rest === undefined) yield splitter.split(piece);
    else splitter.rest += piece;
    const { rest = '' } = splitter;
    // A second list would go unchecked.
    if (isInObject ? /\[\s*\{/.test(rest) || rest.length > MAX_LINE_LENGTH : rest.trim() !== '')
      throw splitter.fault('More text follows the end of the list. Keep one list in a file.');
    if (!isInObject) splitter.rest &&= '';
  }
  if (splitter.unfinished !== '' || (lead !== '' && splitter.rest === undefined))
    throw splitter.fault('The file is cut off here. Download it again.');
}
