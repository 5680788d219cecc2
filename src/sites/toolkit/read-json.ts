// The page's own parser does the reading, so a repeated key means here what it means there: the last one counts.
import type { Json } from './json.ts';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\w.+-]*/g;

/** Undefined if the text is not JSON. The numbers that `staysText` picks are given as they were written. */
function parse(text: string, staysText?: (number: string) => boolean): Json {
  try {
    const json: Json = JSON.parse(text);
    if (!staysText) return json;
    const quoted = (token: string) => (token[0] !== '"' && staysText(token) ? `"${token}"` : token);
    return JSON.parse(text.replace(STRING_OR_NUMBER, quoted));
  } catch {
    return undefined;
  }
}

/** Each number stays text, as `json.ts` expects, so no digit is lost. */
export const readJson = (text: string): Json => parse(text, () => true);

const isLongId = (number: string) => /^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number));

/** For an unlisted site, where `7` and `"7"` may mean different things. Only an id too long for a double stays text. */
export const readJsonWithNumbers = (text: string): Json =>
  parse(text, /[:,[]\s*-?\d{16}/.test(text) ? isLongId : undefined);
