import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { InputError } from './input-error.ts';
import { MAX_DEPTH, MAX_LINE_LENGTH } from './limits.ts';

export interface ArrayItem {
  /** Every number in it is the text that the file holds, so that no digit of an amount is lost. */
  value: unknown;
  /** From 1. */
  place: number;
}

/** Tokenizing in steps this short keeps the limit on an entry's length close, however the text arrives. */
const STEP = 16_384;

class LosslessTokenizer extends Tokenizer {
  lastNumber = '';

  protected override parseNumber(text: string): number {
    this.lastNumber = text;
    return 0;
  }
}

const isHighSurrogate = (code: number) => code >= 0xd800 && code <= 0xdbff;

/** The entries of a JSON array, streamed. */
export async function* readJsonArray(text: AsyncIterable<string>): AsyncGenerator<ArrayItem[]> {
  const tokenizer = new LosslessTokenizer();
  const parser = new TokenParser({ paths: ['$.*'], keepStack: false });
  let entries: ArrayItem[] = [];
  let count = 0;
  let depth = 0;
  let entryLength = 0;
  const fault = (problem: string) => new InputError(`Entry ${count + 1}: ${problem}`);

  parser.onValue = ({ value }) => {
    entries.push({ value, place: ++count });
    entryLength = 0;
  };
  tokenizer.onToken = ({ token, value }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw fault(`It is nested more than ${MAX_DEPTH} levels deep.`);
    parser.write({ token, value: token === TokenType.NUMBER ? tokenizer.lastNumber : value });
  };

  function write(step: string) {
    try {
      tokenizer.write(step);
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw fault(parser.isEnded ? 'More text follows the end of the list.' : 'It is not valid JSON.');
    }
    entryLength += step.length;
    if (entryLength > MAX_LINE_LENGTH + STEP) {
      throw fault(`It is longer than ${MAX_LINE_LENGTH.toLocaleString('en')} characters.`);
    }
  }

  for await (const piece of text) {
    // Before the list, byte-order marks count as space: a file gains one each time some editors save it.
    for (let start = depth > 0 ? 0 : piece.length - piece.trimStart().length; start < piece.length; ) {
      const end = start + STEP + (isHighSurrogate(piece.charCodeAt(start + STEP - 1)) ? 1 : 0);
      write(piece.slice(start, end));
      start = end;
    }
    yield entries;
    entries = [];
  }
  if (!parser.isEnded) throw fault('The file is cut off here. Download it again.');
}
