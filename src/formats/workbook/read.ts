import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { openTable, type Table } from '../csv/table.ts';
import { InputError, quote } from '../input-error.ts';
import { meaningOfField } from '../meanings.ts';
import type { ReadOptions } from '../supplied.ts';
import type { Bytes } from '../text.ts';
import { damagedWorkbook, unpacked } from './unpack.ts';

const ROWS_AT_ONCE = 500;

/** A spreadsheet keeps 15 digits, and stores 74.67 as 74.670000000000002. A longer whole number is written as it shows one. */
function numberText(stored: string): string {
  const number = Number(Number(stored).toPrecision(15));
  return Math.abs(number) >= 1e21 ? number.toExponential().toUpperCase() : String(number);
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A date is stored as a fraction of days, which falls a little beside the second. A time alone has day 0.
  const time = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? '';
  return time < '1905' ? time.slice(11, 19) : time.replace(/(T00:00:00)?\.000Z$/, '').replace('T', ' ');
}

/** A sheet is read as the CSV that it would give, so the two cannot differ. */
function* asCsv(rows: unknown[][]): Generator<string> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const texts = rows
      .slice(from, from + ROWS_AT_ONCE)
      .map((row) => row.map((cell) => cellText(cell).replace(/\r?\n/g, ' ')));
    yield `${Papa.unparse(texts, { newline: '\n' })}\n`;
  }
}

const hasResults = ({ layout }: Table) => [...layout.columns.keys()].map(meaningOfField).includes('result');

/** The sheets of an .xlsx workbook that hold rounds, or the one that the player named. */
export async function openWorkbook(
  bytes: Bytes,
  { supplied = {}, onNotice }: ReadOptions,
  byAnyNames: boolean,
): Promise<[Table, ...Table[]]> {
  const workbook = new Blob([(await unpacked(bytes)) as Uint8Array<ArrayBuffer>]);
  const all = await readXlsxFile(workbook, { trim: false, parseNumber: numberText }).catch(() => {
    throw damagedWorkbook();
  });
  const sheets = all.map(({ sheet }) => sheet);
  const listed = sheets.map(quote).join(', ');
  const wanted = all.filter(({ sheet }) => sheet.toLowerCase() === (supplied.sheet ?? sheet).toLowerCase());
  if (wanted.length === 0)
    throw new InputError(`There is no sheet ${quote(supplied.sheet ?? '')}, only ${listed}.`);

  const tables: Table[] = [];
  for (const anyNames of new Set([false, byAnyNames])) {
    // A chart that has a sheet to itself comes without data.
    for (const { sheet, data = [] } of tables.length > 0 ? [] : wanted) {
      const table = await openTable(asCsv(data), supplied, anyNames);
      if (table) tables.push({ ...table, sheet, sheets });
    }
  }
  const [first = tables[0], ...others] = tables.filter(hasResults);
  if (!first)
    throw new InputError(`No row of column names such as "Client Seed" and "Nonce" is in ${listed}.`);
  for (const { sheet = '' } of tables.filter((table) => table !== first && !others.includes(table)))
    onNotice?.({ message: `The sheet ${quote(sheet)} has no column of results, and was skipped.` });
  return [first, ...others];
}
