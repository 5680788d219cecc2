// Apart from `json.ts`, so that the script for unlisted sites does not carry the library.
import { parse } from 'lossless-json';
import type { Json } from './json.ts';

/** Undefined if the text is not JSON. Each number stays text, as `json.ts` expects, so no digit is lost. */
export function readJson(text: string): Json {
  try {
    return parse(text, null, (digits) => digits) as Json;
  } catch {
    return undefined;
  }
}
