import { type Leaf, wholeIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { each, type Named, type Turn, upTo } from './turn.ts';

const TRAP = /\b(bombs?|mines?|traps?|skulls?|death|bad|danger\w*|lose|losing)\b/;
const SAFE = /\b(safes?|gems?|eggs?|good|correct|gold|stars?|diamonds?|win|winning)\b/;
const TOWER = /\b(tower|grid|board|layout|rows|levels|floors|map|solution)\b/;

/** Whether a cell holds a trap. A flag means one under a name such as `bombs`. */
function isTrap(cell: unknown, flagsTraps: boolean): boolean | undefined {
  if (isObject(cell)) {
    const [key = '', mark] =
      Object.entries(cell).find(([name]) => /bomb|mine|trap|safe|^(type|kind)$/i.test(name)) ?? [];
    return isObject(mark) ? undefined : isTrap(mark, !/safe/i.test(key));
  }
  if (typeof cell === 'boolean' || cell === 0 || cell === 1) return Boolean(cell) === flagsTraps;
  const word = typeof cell === 'string' ? cell.toLowerCase() : '';
  return TRAP.test(word) || (SAFE.test(word) ? false : undefined);
}

const bitsOf = (columns: number[]): number => columns.reduce((bits, column) => bits | (1 << column), 0);
const columnIn = (entry: unknown) => upTo(15, wholeIn(entry));

/** The rows from the first, as far as they are shown. */
function whileShown<T>(rows: unknown[], read: (row: unknown) => T | undefined): T[] {
  const all = rows.slice(0, 32).map((row) => read(row));
  const end = all.indexOf(undefined);
  return all.slice(0, end < 0 ? undefined : end).filter((row) => row !== undefined);
}

/** From each row's cells, from its safe or losing columns, or from one such column for each row. */
function rowsIn({ name, value }: Leaf): Named | undefined {
  const areTraps = TRAP.test(name);
  if (!Array.isArray(value) || !(areTraps || SAFE.test(name) || TOWER.test(name))) return undefined;
  // A list of columns has none twice, and none but the two of a narrow tower could be read either way.
  const isColumns = (row: unknown) => !Array.isArray(row) || new Set(each(row, columnIn)).size === row.length;
  const isNarrow = value.every((row) => Array.isArray(row) && row.length === 2 && row[0] + row[1] === 1);
  if (isNarrow || !value.every(isColumns)) {
    const cells = whileShown(value, (row) => each(row, (cell) => isTrap(cell, areTraps)));
    const traps = cells.map((row) =>
      bitsOf(row.slice(0, 16).flatMap((mark, column) => (mark ? column : []))),
    );
    return traps.length > 0 && !traps.includes(0) ? { $traps: traps } : undefined;
  }
  const isOneEach = value.length > 3 && (areTraps || SAFE.test(name));
  const rows = whileShown(value, (row) => each(Array.isArray(row) || !isOneEach ? row : [row], columnIn)).map(
    bitsOf,
  );
  return rows.length > 0 ? { [areTraps ? '$traps' : '$safe']: rows } : undefined;
}

export function towerValues({ reply }: Turn): Named {
  const isSure = ({ name }: Leaf) => Number(TRAP.test(name) || SAFE.test(name));
  const leaves = reply.filter(({ name }) => !/pick|select|chosen|multiplier|payout/.test(name));
  return leaves.sort((a, b) => isSure(b) - isSure(a)).flatMap((leaf) => rowsIn(leaf) ?? [])[0] ?? {};
}
