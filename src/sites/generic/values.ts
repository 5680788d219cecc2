import { MAX_LIST, MAX_PATH, MAX_VALUES, type Values } from '../../core/result-fields.ts';
import { isRecord, type Leaf, type Message, numberIn, wholeIn } from './message.ts';

/** Numbers that are never a result, and that may say who the player is or what they hold. */
const NOT_A_RESULT =
  /\b(balances?|wallet|credits?|coins|funds|bankroll|amount|stake|wager|wagered|payout|profit|pnl|winnings|id|uid|ip|time|timestamp|date|at|ts|nonce|seed|hash|token|code|pin|phone)\b|^(bet|win)$/;
const PERSONAL = /\b(user|account|profile|wallet|balances?|stats)\b/;
const MINE = /^(mines?|bombs?|m|x)$/i;
/** Timestamps and long ids lie above it. */
const MAX_NUMBER = 1e10;

interface TileList {
  numbers: number[];
  /** The numbers are tiles that were marked. */
  isBoard?: true;
  tiles?: number;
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
  return { numbers, isBoard: true, tiles: isWhole ? cells.length : undefined };
}

/** A list as numbers. A board, which has an entry for every tile, becomes the tiles that it marks. */
export function listIn(value: unknown): TileList | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_LIST) return undefined;
  const mines = minesAmong(value);
  if (mines) return mines;
  const places = value.map((entry) => {
    const [row, column] = isRecord(entry) ? [wholeIn(entry.row), wholeIn(entry.col ?? entry.column)] : [];
    return row === undefined || column === undefined ? undefined : row * 5 + column;
  });
  const cells: unknown[] = value.flat();
  if (cells.length > MAX_LIST) return undefined;
  const isBits = cells.length >= 9 && cells.every((cell) => cell === 0 || cell === 1);
  const marks = cells.map((cell) => (isBits ? cell === 1 : marksMine(cell)));
  if (cells.length >= 9 && !marks.includes(undefined)) {
    return { numbers: marks.flatMap((mark, tile) => (mark ? tile : [])), isBoard: true, tiles: cells.length };
  }
  const numbers = places.includes(undefined) ? value.map(numberIn) : places;
  return numbers.every((number): number is number => number !== undefined && Math.abs(number) < MAX_NUMBER)
    ? { numbers }
    : undefined;
}

export const isKept = ({ name, context, path }: Leaf): boolean =>
  !NOT_A_RESULT.test(name) && !PERSONAL.test(context) && path.length <= MAX_PATH && /^[\w.]*$/.test(path);

/** All that is kept of a reply besides its seeds: the numbers that could be its result. */
export function valuesOf({ leaves }: Message): Values {
  const entries = leaves.filter(isKept).flatMap(({ path, value }): [string, Values[string]][] => {
    const kept = numberIn(value) ?? listIn(value)?.numbers;
    if (kept === undefined) return [];
    return (typeof kept === 'number' ? Math.abs(kept) < MAX_NUMBER : kept.length > 0) ? [[path, kept]] : [];
  });
  return Object.fromEntries(entries.slice(0, MAX_VALUES));
}
