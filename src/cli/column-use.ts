import type { TablePreview } from '../formats/csv/preview.ts';
import { type ColumnMeanings, isKeyOf } from '../formats/meanings.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

/** The names of the columns that nothing is read from. */
export function unusedColumnsOf(tables: TablePreview[]): string[] {
  const unused = tables.flatMap(({ columns }) => columns.filter(({ meaning }) => meaning === 'unused'));
  return [...new Set(unused.map(({ name }) => name))].filter((name) => name !== '');
}

/** A misspelled `--column` would otherwise change nothing, and say nothing. */
export function refuseUnknownColumns(given: ColumnMeanings = {}, tables: TablePreview[]): void {
  for (const key of Object.keys(given)) {
    if (!tables.some(({ columns }) => columns.some(({ name }, index) => isKeyOf(key, name, index))))
      throw new UsageError(say('cliNoSuchColumn', key));
  }
}
