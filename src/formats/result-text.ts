import type { ResultText } from '../core/games/shapes/notation.ts';
import { refuse } from './json-fields.ts';
import { decimalsOf, wordsOf } from './lists.ts';

/** A result that a program or a flag gives as plain text. `name` is what a refusal calls it. */
export function plainResult(name: string, raw: string): ResultText {
  const number = (text: string) =>
    /^\s*\d+(\.\d+)?\s*$/.test(text) ? Number(text) : refuse(name, raw, 'in numbers');
  const wholes = (text: string) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(number);
  return {
    raw,
    decimal: () => number(raw.replace(/[x×]$/, '')),
    whole: () => number(raw),
    wholes: () => wholes(raw),
    lists: () => raw.split(/[/|]/).map(wholes),
    decimals: (longest) =>
      decimalsOf(raw, longest) ?? refuse(name, raw, "this game's numbers, with spaces between them"),
    words: () => wordsOf(raw) ?? refuse(name, raw, 'words with spaces between them'),
  };
}
