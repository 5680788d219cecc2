import { find, isRecord, type Message, wholeIn } from './message.ts';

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

export function sizeIn(message: Message): BoardSize | undefined {
  const [rows, columns] = [find(message, ROWS, wholeIn), find(message, COLUMNS, wholeIn)];
  if (rows && columns) return { tiles: rows * columns, columns };
  return find(message, SIZE, readSize) ?? readSize(rows ?? columns);
}

export function placeIn(value: unknown): Tile | undefined {
  const [row, column] = isRecord(value) ? [wholeIn(value.row), wholeIn(value.col ?? value.column)] : [];
  return row === undefined || column === undefined ? undefined : { row, column };
}

/** Undefined if the board's width is not known, or the place is not on it. */
export function numberOf(tile: Tile, { tiles = 0, columns = 0 }: BoardSize): number | undefined {
  if (typeof tile === 'number') return tile;
  const number = tile.row * columns + tile.column;
  return tile.column < columns && number < tiles ? number : undefined;
}
