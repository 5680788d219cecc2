import { readingsOf } from './csv/numbers.ts';

const PARTINGS = /[\s;|[\]()"']+/;

/** The words of a list, however they are parted. Undefined if anything else is in it. */
export function wordsOf(text: string): string[] | undefined {
  const words = text.toLowerCase().replaceAll(',', ' ').split(PARTINGS).filter(Boolean);
  return words.every((word) => /^[a-z][a-z\d-]*$/.test(word)) ? words : undefined;
}

/**
 * The numbers of a list. Commas part them in `0.4,1.5` and `1,2,3`, and are decimal in `0,4 1,5`.
 * Undefined if anything else is in it, or for `1,5`, which may be one number or two.
 */
export function decimalsOf(text: string, longest = Number.POSITIVE_INFINITY): number[] | undefined {
  const spaced = text
    .replace(/,(?!\d)/g, ' ')
    .split(PARTINGS)
    .filter(Boolean);
  const commasPart = text.includes('.') || spaced.some((entry) => /,.*,/.test(entry));
  if (!commasPart && spaced.length === 1 && /^[1-9]\d*,/.test(spaced[0] ?? '')) return undefined;
  const entries = commasPart ? spaced.flatMap((entry) => entry.split(',')) : spaced;
  const numbers = entries.map((entry) => Number(readingsOf(entry)[0]));
  // `0,4,1,5` is two numbers with decimal commas, or four without.
  const isAmbiguous = commasPart && !text.includes('.') && /(^|,)0,/.test(text);
  return !isAmbiguous && numbers.length <= longest && numbers.every(Number.isFinite) ? numbers : undefined;
}
