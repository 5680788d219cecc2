import Papa from 'papaparse';
import { isHashChainGame } from '../../core/games/catalogue.ts';
import { crashFieldOf } from '../crash-rounds.ts';
import { type Field, fieldOf, plainName } from '../field-names.ts';
import { InputError } from '../input-error.ts';
import { likelyField } from '../likely-names.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { meaningGiven } from '../meanings.ts';
import { gameIdOf } from '../names.ts';
import type { Supplied } from '../supplied.ts';

const DELIMITERS = [',', ';', '\t', '|'];
export const SEED_FIELDS: Field[] = ['serverSeed', 'serverSeedHash', 'clientSeed', 'nonce', 'link'];

/** How far down a header without known names is looked for. */
const TITLE_LINES = 20;

export interface Header {
  line: number;
  delimiter: string;
  /** As the file spells them. */
  names: string[];
}

/** A header with the column that each field is read from. */
export interface Layout extends Header {
  columns: Map<Field, number>;
  /** Two columns claim one field. The table can be shown, and not read. */
  clash?: InputError;
}

/** The column with this name, however it is spelled, or -1. */
export function columnNamed({ names }: Header, name: string): number {
  return names.findIndex((candidate) => plainName(candidate) === plainName(name));
}

function splitsOf(text: string, index: number): Header[] {
  return DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) => {
    const names = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [];
    return { line: index + 1, delimiter, names: names.map((name) => name.trim()) };
  });
}

type Naming = (name: string) => Field | 'unused' | undefined;

/** How many different fields a line names. It is no header without two, one of them among `telling`. */
function countKnown({ names }: Header, naming: Naming, telling: readonly Field[]): number {
  const fields = new Set(names.flatMap((name) => naming(name) ?? []));
  return fields.size >= 2 && telling.some((field) => fields.has(field)) ? fields.size : 0;
}

function headerBy(lines: string[], naming: Naming, telling: readonly Field[]): Header | undefined {
  let best: Header | undefined;
  let most = 0;
  for (const [index, text] of lines.entries()) {
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const header = splitsOf(text, index).find((split) => countKnown(split, naming, telling) > most);
    // A title may name a few columns too. Then a fuller list follows it, with no row in between.
    if (header) [best, most] = [header, countKnown(header, naming, telling)];
    else if (best) break;
  }
  return best;
}

function withinLimit(header: Header | undefined): Header | undefined {
  if (header && header.names.length > MAX_COLUMNS)
    throw new InputError(`The file has more than ${MAX_COLUMNS} columns.`, header.line);
  return header;
}

/**
 * Finds the row of column names, below any title. The delimiter is the one that gives known names. Papa Parse's guess
 * from one line is the one that gives the most cells, which is a comma for `Nonce;Result;Note (who, when, why, where)`.
 */
export function findHeader(start: string, supplied: Supplied): Header | undefined {
  const { columns: given = {}, pricesSuffice, game = '' } = supplied;
  const telling: Field[] = pricesSuffice ? [...SEED_FIELDS, 'payout', 'multiplier'] : SEED_FIELDS;
  const lines = start.split('\n');
  const surely = (name: string) => meaningGiven(given, name) ?? fieldOf(name);
  // A title such as `Client, Date` is made of likely names.
  const header =
    headerBy(lines, surely, telling) ??
    headerBy(lines, (name) => surely(name) ?? likelyField(name) ?? crashFieldOf(name), telling);
  if (header || !isHashChainGame(gameIdOf(game))) return withinLimit(header);
  // Game numbers are enough for crash, since a later hash gives their rounds.
  const ofCrash = (name: string) =>
    meaningGiven(given, name) ?? crashFieldOf(name) ?? fieldOf(name) ?? likelyField(name);
  return withinLimit(headerBy(lines, ofCrash, ['round']));
}

/** For a table whose names the player has to explain: the first of the lines that hold the most names. */
export function widestLine(start: string): Header | undefined {
  const width = ({ names }: Header) => names.filter((name) => /\p{L}/u.test(name)).length;
  const splits = start.split('\n', TITLE_LINES).flatMap(splitsOf);
  return withinLimit(splits.filter((split) => width(split) >= 2).sort((a, b) => width(b) - width(a))[0]);
}
