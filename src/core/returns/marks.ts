// Sets of tiles without making any: a tile is in the latest set if it bears the latest mark.
const MOST_TILES = 256;
const marks = new Float64Array(MOST_TILES);
let mark = 0;

/** Also true for a tile that no board has. */
export function hasRepeats(tiles: readonly number[] = []): boolean {
  mark++;
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at] as number;
    if (tile >= MOST_TILES || marks[tile] === mark) return true;
    marks[tile] = mark;
  }
  return false;
}

/** Undefined if a pick is repeated. */
export function countHits(picks: readonly number[], drawn: readonly number[]): number | undefined {
  if (hasRepeats(picks)) return undefined;
  let hits = 0;
  for (let at = 0; at < drawn.length; at++) if (marks[drawn[at] as number] === mark) hits++;
  return hits;
}
