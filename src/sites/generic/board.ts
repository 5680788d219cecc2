// A mines board at an unlisted site: its size, and the ways in which tiles are listed.

import { MAX_LIST } from '../../core/result-fields.ts';
import { type FlatJson, findLeaf, numberIn, wholeIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';

export interface BoardSize {
  tiles?: number;
  columns?: number;
}

/** A tile by its number, or by its place. */
export type Tile = number | { row: number; column: number };

/** What a board is taken for where nothing gives its size. The audit allows for another. */
export const USUAL_SIZE: BoardSize = { tiles: 25, columns: 5 };

const SIZE =
  /^((grid|board|field) )?(size|dimensions?)$|^(grid|board)$|^((total|num) )?(tiles|cells)$|^(tile|cell)s? count$/;
const ROWS = /^((num|grid|board) )?(rows|height)$|^rows? count$/;
const COLUMNS = /^((num|grid|board) )?(cols|columns|width)$|^col(umn)?s? count$/;
const LONGEST_SIDE = 8;

export const sizeOf = (tiles: number): BoardSize => ({ tiles, columns: wholeIn(Math.sqrt(tiles)) });

/** From `gridSize: 6`, `tiles: 36`, `board: "6x6"`, or `rows` and `cols`. */
function readSize(value: unknown): BoardSize | undefined {
  const number = wholeIn(/^(\d)[x×]\1$/i.exec(String(value))?.[1] ?? value);
  if (number === undefined || number < 2) return undefined;
  return sizeOf(number <= LONGEST_SIDE ? number ** 2 : number);
}

export function sizeIn(body: FlatJson): BoardSize | undefined {
  const [rows, columns] = [findLeaf(body, ROWS, wholeIn), findLeaf(body, COLUMNS, wholeIn)];
  if (rows && columns) return { tiles: rows * columns, columns };
  return findLeaf(body, SIZE, readSize) ?? readSize(rows ?? columns);
}

export function placeIn(value: unknown): Tile | undefined {
  const [row, column] = isObject(value) ? [wholeIn(value.row), wholeIn(value.col ?? value.column)] : [];
  return row === undefined || column === undefined ? undefined : { row, column };
}

/** Undefined if the board's width is not known, or the place is not on it. */
export function numberOf(tile: Tile, { tiles = 0, columns = 0 }: BoardSize): number | undefined {
  if (typeof tile === 'number') return tile;
  const number = tile.row * columns + tile.column;
  return tile.column < columns && number < tiles ? number : undefined;
}

const MINE = /^(mines?|bombs?|m|x)$/i;

export interface TileList {
  numbers: number[];
  /** The numbers are tiles that were marked. */
  isBoard?: true;
  size?: BoardSize;
}

function marksMine(cell: unknown): boolean | undefined {
  if (typeof cell === 'boolean') return cell;
  if (typeof cell === 'string') return numberIn(cell) === undefined ? MINE.test(cell) : undefined;
  if (!isObject(cell)) return cell === null ? false : undefined;
  const marks = Object.entries(cell).filter(([key]) => /mine|bomb|^(type|kind|value|content)$/i.test(key));
  return marks.length > 0 ? marks.some(([, mark]) => marksMine(mark)) : undefined;
}

/** The mines among cells that each say which tile they are. Such a list need not have every tile. */
function minesAmong(cells: unknown[]): TileList | undefined {
  const numbers: number[] = [];
  let isWhole = cells.length >= 9;
  for (const cell of cells) {
    const tile = isObject(cell) ? wholeIn(cell.index ?? cell.position ?? cell.tile) : undefined;
    const isMine = marksMine(cell);
    if (tile === undefined || isMine === undefined) return undefined;
    if (isMine) numbers.push(tile);
    isWhole &&= tile <= cells.length;
  }
  return { numbers, isBoard: true, size: isWhole ? sizeOf(cells.length) : undefined };
}

/** A list as numbers. A board, which has an entry for every tile, becomes the tiles that it marks. */
export function listIn(value: unknown, size: BoardSize = {}): TileList | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_LIST) return undefined;
  const mines = minesAmong(value);
  if (mines) return mines;
  const cells: unknown[] = value.flat();
  if (cells.length > MAX_LIST) return undefined;
  const isBits = cells.length >= 9 && cells.every((cell) => cell === 0 || cell === 1);
  const marks = cells.map((cell) => (isBits ? cell === 1 : marksMine(cell)));
  if (cells.length >= 9 && !marks.includes(undefined)) {
    const own = Array.isArray(value[0])
      ? { tiles: cells.length, columns: value[0].length }
      : sizeOf(cells.length);
    return { numbers: marks.flatMap((mark, tile) => (mark ? tile : [])), isBoard: true, size: own };
  }
  const numbers = value.map((entry) => {
    const place = placeIn(entry);
    return place ? numberOf(place, size) : numberIn(entry);
  });
  return numbers.every((number): number is number => number !== undefined) ? { numbers } : undefined;
}
