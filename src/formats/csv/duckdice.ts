import type { Field } from '../field-names.ts';
import { InputError, quote } from '../input-error.ts';
import { columnNamed, type Header } from './header.ts';
import type { Row } from './rows.ts';

const FIELDS: Field[] = ['site', 'game', 'serverSeed', 'clientSeed', 'nonce', 'result', 'id', 'at'];
const LINK = 'Verification link';

/** A site's own export, rewritten row by row in the columns of the project's CSV. */
export interface Dialect {
  header: Header;
  translate(row: Row): Row;
}

/** DuckDice keeps the seeds inside a link, gives the roll in hundredths, and calls the bet's id "Hash". */
export function duckDiceDialect(header: Header): Dialect | undefined {
  const [link, number, game, id, date] = [LINK, 'Number', 'Game name', 'Hash', 'Date'].map((name) =>
    columnNamed(header, name),
  );
  if (link === -1 || number === -1) return undefined;

  function translate(row: Row): Row {
    const cell = (column = -1) => row.cells[column]?.trim() ?? '';
    const query = new URLSearchParams(cell(link).split('?')[1]);
    if (!query.has('clientSeed')) {
      throw new InputError(`${quote(cell(link))} in the column "${LINK}" holds no seeds.`, row.line);
    }
    if (!/^\d{1,4}$/.test(cell(number))) {
      throw new InputError(`${quote(cell(number))} in the column "Number" is not from 0 to 9999.`, row.line);
    }
    const seed = (name: string) => (query.get(name) ? `="${query.get(name)?.replaceAll('"', '""')}"` : '');
    const cells = [
      'duckdice',
      cell(game).replace(/^original\s*/i, '') || 'dice',
      seed('serverSeed'),
      seed('clientSeed'),
      query.get('nonce') ?? cell(header.columns.get('nonce')),
      String(Number(cell(number)) / 100),
      cell(id),
      cell(date),
    ];
    return { ...row, cells };
  }

  return {
    header: {
      ...header,
      delimiter: ',',
      names: FIELDS,
      columns: new Map(FIELDS.map((field, i) => [field, i])),
    },
    translate,
  };
}
