/** A key or an address as lower-case words: `serverSeedHash` gives `server seed hash`. */
export const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/(?<=server|client)(?=seed)|(?<=seed)(?=hash)/g, ' ')
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

/** A test of whether every word of a text is in this list. Both are words with spaces between them. */
export function madeOf(list: string): (words: string) => boolean {
  const known = new Set(['', ...list.split(/\s+/)]);
  return (words) => words.split(' ').every((word) => known.has(word));
}
