import Papa from 'papaparse';
import { type Field, fieldOf, plainName } from '../field-names.ts';
import { InputError, quote } from '../input-error.ts';
import { MAX_COLUMNS } from '../limits.ts';

const DELIMITERS = [',', ';', '\t', '|'];
export const SEED_FIELDS: Field[] = ['serverSeed', 'serverSeedHash', 'clientSeed', 'nonce'];

export interface Header {
  line: number;
  delimiter: string;
  /** As the file spells them. */
  names: string[];
  columns: Map<Field, number>;
}

/** The column with this name, however it is spelled, or -1. */
export function columnNamed({ names }: Pick<Header, 'names'>, name: string): number {
  return names.findIndex((candidate) => plainName(candidate) === plainName(name));
}

function columnsOf(names: string[], line: number): Map<Field, number> {
  const columns = new Map<Field, number>();
  for (const [index, name] of names.entries()) {
    const field = fieldOf(name);
    if (!field) continue;
    const earlier = columns.get(field);
    if (earlier === undefined) columns.set(field, index);
    // "Date" beside "Time", or "Id" beside "Bet Id", changes no verdict. Two results or seeds would.
    else if (field === 'id' && plainName(name) === 'betid') columns.set(field, index);
    else if (field !== 'id' && field !== 'at') {
      throw new InputError(
        `The columns ${quote(names[earlier] ?? '')} and ${quote(name)} mean the same. Remove one.`,
        line,
      );
    }
  }
  return columns;
}

interface Candidate {
  delimiter: string;
  names: string[];
  /** How many different fields it names. */
  known: number;
}

/**
 * The delimiter is the one that gives known names. Papa Parse's guess from one line is the one that gives the most
 * cells, which is a comma for `Nonce;Result;Note (who, when, why, where)`.
 */
function candidateIn(text: string): Candidate | undefined {
  if (!/seed|nonce|hash/i.test(text)) return undefined;
  for (const delimiter of DELIMITERS) {
    const names = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [];
    const fields = new Set(names.flatMap((name) => fieldOf(name) ?? []));
    if (fields.size >= 2 && SEED_FIELDS.some((field) => fields.has(field)))
      return { delimiter, names, known: fields.size };
  }
  return undefined;
}

/** Finds the row of column names, below any title, and with it the file's delimiter. */
export function findHeader(start: string): Header | undefined {
  let best: (Candidate & { line: number }) | undefined;
  for (const [index, text] of start.split('\n').entries()) {
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const candidate = candidateIn(text);
    // A title may name a few columns too. Then a fuller list follows it, with no row in between.
    if (candidate && candidate.known > (best?.known ?? 0)) best = { ...candidate, line: index + 1 };
    else if (best) break;
  }
  if (!best) return undefined;
  const { line, delimiter, names } = best;
  if (names.length > MAX_COLUMNS)
    throw new InputError(`The file has more than ${MAX_COLUMNS} columns.`, line);
  return { line, delimiter, names: names.map((name) => name.trim()), columns: columnsOf(names, line) };
}
