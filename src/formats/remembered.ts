import { createLRU } from 'lru.min';

/** A longer text is no name or amount, and a file of them would fill the memory. */
const LONGEST_KEPT = 64;

/** The same few names and amounts come on every line, so each is worked out once. */
export function remembered<T extends NonNullable<unknown> | null>(
  work: (text: string) => T,
): (text: string) => T {
  const known = createLRU<string, T>({ max: 1000 });
  return (text) => {
    if (text.length > LONGEST_KEPT) return work(text);
    const value = known.peek(text);
    if (value !== undefined) return value;
    const worked = work(text);
    known.set(text, worked);
    return worked;
  };
}
