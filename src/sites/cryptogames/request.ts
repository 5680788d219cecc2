// The page's requests are JavaScript rather than JSON, as in `{idc:"BTC",bet:1}`, or a form.
import { text } from '../toolkit/json.ts';
import { readJson } from '../toolkit/read-json.ts';

const FIELD =
  /\b(\w{1,40})["']?\s*:\s*(?:("(?:[^"\\]|\\.){0,500}")|'([^'\\]{0,500})'|([\w.+-]{1,80}|\[[\d\s,"']{0,200}\]))/g;

/** Each field's name and text, however deep it lies. Some identify the account, so none is kept as it is. */
export function fieldsIn(body: string): [name: string, value: string][] {
  if (/^\w+=/.test(body)) return [...new URLSearchParams(body)];
  return [...body.matchAll(FIELD)].flatMap(([, name = '', quoted, single, bare]): [string, string][] => {
    const value = quoted ? text(readJson(quoted)) : (single ?? (bare === 'null' ? undefined : bare));
    return value === undefined ? [] : [[name, value]];
  });
}

export const fieldIn = (body: string, field: string): string | undefined =>
  fieldsIn(body).find(([name]) => name.toLowerCase() === field)?.[1];
