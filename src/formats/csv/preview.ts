import { isKeyOf, type Meaning, meaningOfField } from '../meanings.ts';
import { dateOrderOf, isSwappable } from '../time.ts';
import { valuesIn } from './columns.ts';
import { isWinOrLoss } from './play.ts';
import type { Table } from './table.ts';

const SHOWN_ROWS = 5;

export interface PreviewColumn {
  /** As the file spells it. */
  name: string;
  /** What stands for it in `Supplied.columns`: its name or, where that is blank or not its alone, its place. */
  key: string;
  meaning: Meaning;
}

/** What was understood of a CSV or a sheet, before any of it is judged. */
export interface TablePreview {
  columns: PreviewColumn[];
  /** The first rows, with a cell for each column. */
  rows: string[][];
  /** A date such as `3/4/2026`, where nothing in the file says which is the day. `Supplied.dateOrder` does. */
  swappableDate?: string | undefined;
  /** Of a workbook: the sheet that was read, and all of them. */
  sheet?: string | undefined;
  sheets?: string[] | undefined;
}

export function previewOf({ layout, sample, sheet, sheets }: Table): TablePreview {
  const { names, columns } = layout;
  const valuesOf = (index = -1) => valuesIn(sample, layout, index);
  const meanings = new Map([...columns].map(([field, index]) => [index, meaningOfField(field)]));
  // Beside a column such as Roll, a Result that only says who won is passed over.
  const results = [...meanings.keys()].filter((index) => meanings.get(index) === 'result');
  const idle = results.filter((index) => valuesOf(index).every(isWinOrLoss));
  if (idle.length < results.length) for (const index of idle) meanings.delete(index);

  const dates = [columns.get('at'), columns.get('clock')].flatMap((index) => valuesOf(index));
  const isOwn = (name: string) =>
    name !== '' && names.filter((other) => isKeyOf(name, other, -1)).length === 1;
  return {
    columns: names.map((name, index) => ({
      name,
      key: isOwn(name) ? name : `#${index + 1}`,
      meaning: meanings.get(index) ?? 'unused',
    })),
    rows: sample.slice(0, SHOWN_ROWS).map(({ cells }) => names.map((_, index) => cells[index] ?? '')),
    swappableDate: dates.some(dateOrderOf) ? undefined : dates.find(isSwappable),
    sheet,
    sheets,
  };
}
