import { columnDoubtOf } from '../formats/column-doubt.ts';
import type { TablePreview } from '../formats/csv/preview.ts';
import { type ColumnMeanings, isKeyOf } from '../formats/meanings.ts';
import type { Supplied } from '../formats/supplied.ts';
import type { Source } from './source.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

/** The names of the columns that nothing is read from. */
export function unusedColumnsOf(tables: TablePreview[]): string[] {
  const unused = tables.flatMap(({ columns }) => columns.filter(({ meaning }) => meaning === 'unused'));
  return [...new Set(unused.map(({ name }) => name))].filter((name) => name !== '');
}

/** Where the pages would stop and ask. An `Expected` column fits too, so only the player can take one. */
export async function warnOfColumn(source: Source, table: TablePreview | undefined, supplied: Supplied) {
  const doubt = table && (await columnDoubtOf(table, supplied));
  if (!doubt?.fits) return;
  const meaning = doubt.meaning.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  source.warn(say('cliColumnFits', doubt.name, `--column "${doubt.key}=${meaning}"`));
}

/** A misspelled `--column` would otherwise change nothing, and say nothing. */
export function refuseUnknownColumns(given: ColumnMeanings = {}, tables: TablePreview[]): void {
  for (const key of Object.keys(given)) {
    if (!tables.some(({ columns }) => columns.some(({ name }, index) => isKeyOf(key, name, index))))
      throw new UsageError(say('cliNoSuchColumn', key));
  }
}
