// Nobody has published how Minesweeper writes a tile or a board. So a value is read in every way that gives tiles,
// and the seeds later show which of the ways is the site's.
import { groupBy } from '../../core/group-by.ts';
import { isObject, type Json, object, whole, wholes } from '../toolkit/json.ts';

const SIDE = 5;
const TILES = SIDE ** 2;
/** Such as closed, open, mine and exploded. A text of 25 characters with more kinds is no board. */
const MAX_KINDS = 4;
const ROW = /^(row|r|y|i)$/i;
const COLUMN = /^(col|column|c|x|j)$/i;

/** Tiles from 0, row by row, under a name for the way that they were read. */
export type TileList = [way: string[], tiles: number[]];

const under = (step: string, lists: TileList[]): TileList[] =>
  lists.map(([way, tiles]) => [[step, ...way], tiles]);

const turned = (tile: number) => (tile % SIDE) * SIDE + Math.floor(tile / SIDE);

const bothWaysRound = (lists: TileList[]): TileList[] =>
  lists.flatMap(([way, tiles]): TileList[] => [
    [way, tiles],
    [[...way, 'turned'], tiles.map(turned)],
  ]);

/** Counted from 0 and from 1, as far as they stay below `size`. */
const countings = (numbers: number[], size: number): TileList[] =>
  [0, 1].flatMap((first): TileList[] =>
    numbers.length > 0 && numbers.every((number) => number >= first && number < first + size)
      ? [[first === 0 ? [] : ['from one'], numbers.map((number) => number - first)]]
      : [],
  );

function byPlace(places: Json[][]): TileList[] {
  const numbers = places.every(({ length }) => length === 2) ? wholes(places.flat()) : undefined;
  return bothWaysRound(
    countings(numbers ?? [], SIDE).map(([way, sides]) => [
      way,
      places.map((_, at) => (sides[2 * at] ?? 0) * SIDE + (sides[2 * at + 1] ?? 0)),
    ]),
  );
}

const keysOf = (entries: Json[]) => [...new Set(entries.flatMap((entry) => Object.keys(object(entry))))];

/** A cell for each tile. Any kind of cell may be the mines. */
function byKind(cells: Json[]): TileList[] {
  if (cells.some(isObject))
    return keysOf(cells).flatMap((key) => under(key, byKind(cells.map((cell) => object(cell)[key] ?? null))));
  const kinds = groupBy([...cells.keys()], (tile) => String(cells[tile]));
  return kinds.size < 2 || kinds.size > MAX_KINDS
    ? []
    : [...kinds].map(([kind, tiles]) => [[`is ${kind}`], tiles]);
}

/** `7`, `"4,11,16"`, `"0000100…"` or five rows of five characters, as a list. */
function partsOf(text: string): string[] {
  const parts = text.split(/[\s,;|_[\]"']+|(?<=\d)-(?=\d)/).filter(Boolean);
  const isGrid = parts.every(({ length }) => length * parts.length === TILES);
  return isGrid ? [...parts.join('')] : parts;
}

/** Entries that each name a tile or several, under any one key or by row and column. */
export function namedTiles(entries: Json[]): TileList[] {
  const keys = keysOf(entries);
  const having = (key: string) => entries.map(object).filter((entry) => entry[key] !== undefined);
  const [row, column] = [ROW, COLUMN].map((side) => keys.find((key) => side.test(key)));
  const places =
    row && column
      ? under(`${row} ${column}`, byPlace(having(row).map((entry) => [entry[row], entry[column]])))
      : [];
  const numbers = keys.flatMap((key) => {
    const named = having(key).flatMap(({ [key]: value }): Json[] =>
      typeof value === 'string' ? partsOf(value) : [value].flat(),
    );
    return under(key, countings(wholes(named) ?? [], TILES));
  });
  return [...numbers, ...places];
}

/** Every way to read a value as tiles. A lone number is a list only on a board `withOneMine`. */
export function tileListsIn(value: Json, withOneMine: boolean): TileList[] {
  if (whole(value) !== undefined && !withOneMine) return [];
  const entries = typeof value === 'string' && value.length <= 200 ? partsOf(value) : value;
  if (!Array.isArray(entries) || entries.length > TILES) return [];
  if (entries.length === TILES) return byKind(entries);
  if (entries.some(isObject)) return namedTiles(entries);
  if (!entries.every((entry) => Array.isArray(entry))) return countings(wholes(entries) ?? [], TILES);
  const cells = entries.flat();
  return cells.length === TILES ? bothWaysRound(byKind(cells)) : byPlace(entries);
}

/** A bit for each tile, from either end, in a number or in hex. A number below 25 may only repeat the count of `mines`. */
export function masksIn(value: Json, mines = 0): TileList[] {
  const hex =
    typeof value === 'string' && /^(0x)?[\da-f]{1,8}$/i.test(value) ? Number.parseInt(value, 16) : 0;
  const readings: [string, number][] = [
    ['bits', whole(value) ?? 0],
    ['hex', hex],
  ];
  return readings.flatMap(([way, mask]): TileList[] => {
    const tiles = Array.from({ length: TILES }, (_, tile) => tile).filter((tile) => (mask >> tile) & 1);
    const isCount = mines > 0 ? mask === mines && tiles.length !== mines : mask < TILES;
    if (mask === 0 || mask >= 2 ** TILES || isCount) return [];
    return [
      [[way], tiles],
      [[way, 'backwards'], tiles.map((tile) => TILES - 1 - tile)],
    ];
  });
}
