// The chances of the ways to draw that are uneven by their design.
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { repeat } from '../games/shapes/counting.ts';
import { shuffledByOne } from '../schemes/sample.ts';

/** Each entry's chance to be among the first `count`. The order changes only where the float passes a fraction k ÷ n. */
export function chancesByOneFloat(size: number, count: number): number[] {
  const fractions = repeat(size, (n) => repeat(n + 2, (k) => k / (n + 1))).flat();
  const borders = [...new Set(fractions)].sort((a, b) => a - b);
  const chances = repeat(size, () => 0);
  borders.slice(1).forEach((to, place) => {
    const from = borders[place] as number;
    for (const entry of shuffledByOne((from + to) / 2, 0, size).slice(0, count))
      chances[entry] = (chances[entry] as number) + to - from;
  });
  return chances;
}

/** Each entry's chance to sort first by a key of `span` values. Of equal keys, the earlier entry's comes first. */
export function chancesToSortFirst(size: number, span: number): number[] {
  return repeat(size, (entry) => {
    let chance = 0;
    for (let notBelow = span; notBelow > 0; notBelow--)
      chance += ((notBelow - 1) / span) ** entry * (notBelow / span) ** (size - 1 - entry);
    return chance / span;
  });
}

const KEYS_TRIED = 5000;

/**
 * How often one sort by rotated keys puts two neighbours first. The lowest key starts like `003f`, so its neighbour's
 * starts `03f` and is low too. No formula is known, so fixed keys are tried, which is right to about half a point.
 */
export function chanceOfNeighbours(size: number, keyLength: number): number {
  let digest: Uint8Array = new Uint8Array(0);
  let count = 0;
  for (let tried = 0; tried < KEYS_TRIED; tried++) {
    digest = sha512(digest);
    const twice = bytesToHex(digest).slice(0, keyLength).repeat(2);
    const keys = repeat(size, (entry) => Number.parseInt(twice.slice(entry, entry + 8), 16));
    const lowest = keys.indexOf(Math.min(...keys));
    const next = keys.indexOf(Math.min(...keys.with(lowest, Number.POSITIVE_INFINITY)));
    count += Number(Math.abs(next - lowest) === 1);
  }
  return count / KEYS_TRIED;
}
