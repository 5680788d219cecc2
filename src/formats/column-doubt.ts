import Papa from 'papaparse';
import type { StatedRound } from '../core/check-round.ts';
import type { TablePreview } from './csv/preview.ts';
import { blobBytes } from './file-bytes.ts';
import { InputError } from './input-error.ts';
import type { ColumnMeanings, Meaning } from './meanings.ts';
import { isProven } from './proven.ts';
import { readInput } from './read-input.ts';
import type { Supplied } from './supplied.ts';

/** Without any of these no round can be checked. */
const NEEDED: Meaning[] = ['result', 'serverSeed', 'clientSeed', 'nonce'];
const MAX_TRIED_COLUMNS = 20;

export interface ColumnDoubt {
  /** The key and name of a column that is not used, and what it may hold. */
  key: string;
  name: string;
  meaning: Meaning;
  /** With it the first rows match, and without it they do not. */
  fits: boolean;
}

/** The first rows as rounds. None where they cannot be read in this way. */
async function firstRounds(text: Blob, supplied: Supplied): Promise<StatedRound[]> {
  const rounds: StatedRound[] = [];
  try {
    const input = await readInput(blobBytes(text), { supplied });
    if ('rounds' in input) for await (const some of input.rounds) rounds.push(...some);
    return rounds;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const matching = (rounds: StatedRound[]): number => rounds.filter(isProven).length;

/**
 * An unused column that the player should look at before the table is judged: one that makes its first rows match, or
 * that reads as their result where they have none. Rows that fail whichever way they are read raise no doubt.
 */
export async function columnDoubtOf(
  { columns, rows }: TablePreview,
  supplied: Supplied,
): Promise<ColumnDoubt | undefined> {
  const unused = columns.filter(
    ({ meaning }, at) => meaning === 'unused' && rows.some((row) => row[at]?.trim()),
  );
  if (unused.length === 0) return undefined;
  const text = new Blob([Papa.unparse([columns.map(({ name }) => name), ...rows, ['']], { delimiter: ';' })]);
  const readWith = (more: ColumnMeanings) =>
    firstRounds(text, { ...supplied, sheet: undefined, columns: { ...supplied.columns, ...more } });
  const asRead = await readWith({});
  const isMost = (count: number): boolean => count * 2 > rows.length;
  if (isMost(matching(asRead))) return undefined;
  const lacksResult = asRead.length > 0 && !columns.some(({ meaning }) => meaning === 'result');
  let possible: ColumnDoubt | undefined;
  for (const { key, name } of unused.slice(0, MAX_TRIED_COLUMNS)) {
    for (const meaning of NEEDED) {
      const rounds = await readWith({ [key]: meaning });
      if (isMost(matching(rounds))) return { key, name, meaning, fits: true };
      if (
        lacksResult &&
        meaning === 'result' &&
        asRead.every(({ outcome }) => !outcome) &&
        rounds.some(({ outcome }) => outcome)
      )
        possible ??= { key, name, meaning, fits: false };
    }
  }
  return possible;
}
