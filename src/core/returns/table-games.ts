// The chances of the games that pay by a table.
import { choose, repeat } from '../games/shapes/counting.ts';
import type { TableGame } from './offer.ts';

export const MAX_SIZE = { plinko: 64, keno: 40, wheel: 256 };

/** How many numbers keno has, and how many of them are drawn. */
export interface KenoBoard {
  numbers: number;
  drawn: number;
}

export const USUAL_KENO: KenoBoard = { numbers: 40, drawn: 10 };

/** So many of the equally likely ways give each entry. */
export interface Ways {
  ways: number[];
  outOf: number;
}

/** The rows, picks or segments of a table with so many pays. */
export const sizeOfTable = (game: TableGame, pays: number): number => (game === 'wheel' ? pays : pays - 1);
export const lengthOfTable = (game: TableGame, size: number): number => (game === 'wheel' ? size : size + 1);

export function waysOf(game: TableGame, size: number, { numbers, drawn }: KenoBoard = USUAL_KENO): Ways {
  if (game === 'wheel') return { ways: repeat(size, () => 1), outOf: size };
  if (game === 'plinko')
    return { ways: repeat(size + 1, (slot) => Math.round(choose(size, slot))), outOf: 2 ** size };
  return {
    ways: repeat(size + 1, (hits) => Math.round(choose(drawn, hits) * choose(numbers - drawn, size - hits))),
    outOf: Math.round(choose(numbers, size)),
  };
}

/** What a pay is known to lie between. */
export type Bounds = readonly [low: number, high: number];

const UNKNOWN: Bounds = [0, Number.POSITIVE_INFINITY];

/** Each slot stands for its mirror image, unless some two are seen to differ. */
function mirrored(known: readonly (Bounds | undefined)[]): Bounds[] {
  const other = (slot: number) => known[known.length - 1 - slot];
  const isSymmetric = known.every((pay, slot) => !pay || pay[0] <= (other(slot) ?? UNKNOWN)[1]);
  return known.map((pay, slot) => pay ?? (isSymmetric ? other(slot) : undefined) ?? UNKNOWN);
}

/** One more hit never pays less. No hit at all is left out, since many tables pay a prize for that. */
function ordered(known: readonly (Bounds | undefined)[]): Bounds[] {
  const seen = known.slice(1).filter((pay) => pay !== undefined);
  const isRising = seen.every((pay, at) => (seen[at - 1] ?? UNKNOWN)[0] <= pay[1]);
  return known.map((pay, hits) => {
    if (pay || hits === 0 || !isRising) return pay ?? UNKNOWN;
    const [below, above] = [known.slice(1, hits).findLast(Boolean), known.slice(hits).find(Boolean)];
    return [(below ?? UNKNOWN)[0], (above ?? UNKNOWN)[1]];
  });
}

/** The least and the most that a table returns, as percentages. Nothing bounds a pay that is not known. */
export function boundsOfTable(
  game: TableGame,
  known: readonly (Bounds | undefined)[],
  chances: readonly number[],
): Bounds {
  const pays = game === 'plinko' ? mirrored(known) : game === 'keno' ? ordered(known) : known;
  const sum = (end: 0 | 1) =>
    chances.reduce(
      (all, chance, entry) => (chance > 0 ? all + chance * (pays[entry] ?? UNKNOWN)[end] : all),
      0,
    );
  return [sum(0) * 100, sum(1) * 100];
}
