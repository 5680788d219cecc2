import type { createLRU } from 'lru.min';

/** Returns whether `text` was new. */
export function addIfNew(seen: ReturnType<typeof createLRU<string, true>>, text: string): boolean {
  if (seen.has(text)) return false;
  seen.set(text, true);
  return true;
}
