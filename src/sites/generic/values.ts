import { MAX_LIST, type Values } from '../../core/result-fields.ts';
import { type BoardSize, numberOf, placeIn, sizeOf } from './board.ts';
import { isRecord, type Message, numberIn, wholeIn } from './message.ts';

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
  if (!isRecord(cell)) return cell === null ? false : undefined;
  const marks = Object.entries(cell).filter(([key]) => /mine|bomb|^(type|kind|value|content)$/i.test(key));
  return marks.length > 0 ? marks.some(([, mark]) => marksMine(mark)) : undefined;
}

/** The mines among cells that each say which tile they are. Such a list need not have every tile. */
function minesAmong(cells: unknown[]): TileList | undefined {
  const numbers: number[] = [];
  let isWhole = cells.length >= 9;
  for (const cell of cells) {
    const tile = isRecord(cell) ? wholeIn(cell.index ?? cell.position ?? cell.tile) : undefined;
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

/** Every number and list of a reply. Few of them are stored. */
export function valuesOf({ leaves }: Message, size?: BoardSize): Values {
  return Object.fromEntries(
    leaves.flatMap(({ path, value }) => {
      const read = numberIn(value) ?? listIn(value, size)?.numbers;
      return read === undefined ? [] : [[path, read]];
    }),
  );
}
