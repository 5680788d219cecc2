import type { StatedRound } from '../core/check-round.ts';
import { completeRounds } from './complete-rounds.ts';
import { previewOf, type TablePreview } from './csv/preview.ts';
import { readTable } from './csv/read.ts';
import { openTable, type Table } from './csv/table.ts';
import { isHar } from './har/is-har.ts';
import { InputError, quote } from './input-error.ts';
import { readJsonEntries } from './json-entries.ts';
import { jsonLayoutOf } from './json-layout.ts';
import { readJsonRounds } from './json-rounds.ts';
import { MAX_PREAMBLE_LENGTH } from './limits.ts';
import { peek, peekPastFault } from './peek.ts';
import { readRoundsFile } from './rounds-file.ts';
import { type SealedKind, sealedKind } from './sealed/kind.ts';
import { readStakeArchive, startsArchive } from './stake-archive/read.ts';
import type { ReadOptions, Supplied } from './supplied.ts';
import { type Bytes, decodeText, encodingOf, isZip, withPlainLineBreaks } from './text.ts';
import { openWorkbook } from './workbook/read.ts';

export type RoundsFormat = 'rounds' | 'csv' | 'workbook' | 'stake-archive';

/** They come in arrays, so that there is one `await` for each piece of the file and not each round. */
type Rounds = AsyncIterable<StatedRound[]>;
type OnNotice = ReadOptions['onNotice'];

export type Input =
  /** `table` is what was understood of a CSV or of a workbook's first sheet of rounds. */
  | { format: RoundsFormat; rounds: Rounds; table?: TablePreview | undefined; furtherTables?: TablePreview[] }
  /** The untouched bytes, for that format's own reader. */
  | { format: SealedKind | 'har'; bytes: Bytes };

/** Enough bytes for the longest preamble, even in UTF-16. */
const START_BYTES = 2 * MAX_PREAMBLE_LENGTH;

/** What still gives away an evidence file or a backup that no longer begins with its format's name. */
const SEALED_CONTENT = [/"batches"\s*:\s*\[/, /"adapterVersion"\s*:\s*\d/];

async function* inSheet(
  sheet: string | undefined,
  read: (onNotice: OnNotice) => Rounds,
  onNotice?: OnNotice,
) {
  if (sheet === undefined) return yield* read(onNotice);
  const named = (message: string) => `${message} This is in the sheet ${quote(sheet)}.`;
  try {
    yield* read((notice) => onNotice?.({ ...notice, message: named(notice.message) }));
  } catch (error) {
    throw error instanceof InputError ? new InputError(named(error.reason), error.line, error.lacks) : error;
  }
}

function ofTables(
  format: RoundsFormat,
  tables: [Table, ...Table[]],
  { supplied, onNotice }: ReadOptions,
): Input {
  async function* rounds() {
    for (const table of tables) {
      const read = (onNotice: OnNotice) =>
        completeRounds(
          readTable(table, { supplied, onNotice }),
          { supplied, onNotice },
          { ...table.dialect, isTable: true },
        );
      yield* inSheet(tables.length > 1 ? table.sheet : undefined, read, onNotice);
    }
  }
  const [table, ...furtherTables] = tables.map(previewOf);
  return { format, rounds: rounds(), table, furtherTables };
}

async function ofJson(start: string, text: AsyncIterable<string>, options: ReadOptions): Promise<Input> {
  const layout = jsonLayoutOf(start);
  if (!layout) {
    // Only a file with no line feed at all pays for having its line breaks rewritten.
    const lines = start.includes('\n') ? text : withPlainLineBreaks(text);
    return { format: 'rounds', rounds: completeRounds(readRoundsFile(lines, options.supplied), options) };
  }
  const { head, all } = await peekPastFault(readJsonEntries(text, layout.lead), 1);
  return startsArchive(head.flat()[0])
    ? {
        format: 'stake-archive',
        rounds: completeRounds(readStakeArchive(all, options), options, { isRecord: true }),
      }
    : {
        format: 'rounds',
        rounds: completeRounds(readJsonRounds(all, layout.shared, options.supplied), options),
      };
}

function unknownFormat(start: string): InputError {
  const text = start.trimStart();
  if (text === '') return new InputError('The file is empty.');
  if (text.startsWith('<')) {
    return new InputError(
      'This is a web page. Choose the rounds file, CSV, bet archive or evidence file itself.',
    );
  }
  const line = start.slice(0, start.length - text.length).split('\n').length;
  return new InputError(
    `${quote(text.split(/[\r\n]/, 1)[0] ?? '')} starts no rounds file, bet archive or evidence file, and no row of column names such as "Client Seed" and "Nonce" follows.`,
    line,
  );
}

async function open(source: Bytes, options: ReadOptions, byAnyNames: boolean): Promise<Input> {
  const { head, all: bytes } = await peek(source, START_BYTES);
  if (isZip(head)) return ofTables('workbook', await openWorkbook(bytes, options, byAnyNames), options);
  const encoding = encodingOf(head);
  const decoder = new TextDecoder(encoding);
  const start = head
    .map((chunk) => decoder.decode(chunk.subarray(0, START_BYTES), { stream: true }))
    .join('');

  if (isHar(start)) return { format: 'har', bytes };
  const sealed = sealedKind(start);
  if (sealed) return { format: sealed, bytes };
  if (SEALED_CONTENT.every((key) => key.test(start))) {
    throw new InputError(
      'This is an evidence file or a backup whose first line was altered or damaged. Get an untouched copy.',
      1,
    );
  }

  const text = decodeText(bytes, encoding);
  if (/^\s*(\{|\[\s*([[{\]]|$))/.test(start)) return ofJson(start, text, options);
  const table = await openTable(text, options.supplied ?? {}, byAnyNames);
  if (!table) throw unknownFormat(start);
  return ofTables('csv', [table], options);
}

/** Tells a file apart by its content. Throws an `InputError` now or while the rounds are read. */
export function readInput(source: Bytes, options: ReadOptions = {}): Promise<Input> {
  return open(source, options, Object.keys(options.supplied?.columns ?? {}).length > 0);
}

/** Reads only the start of a table, also of one whose column names are all unknown. Undefined for other formats. */
export async function previewInput(source: Bytes, supplied?: Supplied): Promise<TablePreview | undefined> {
  const chunks = source[Symbol.asyncIterator]();
  try {
    const input = await open({ [Symbol.asyncIterator]: () => chunks }, { supplied }, true);
    return 'rounds' in input ? input.table : undefined;
  } finally {
    await chunks.return?.();
  }
}
