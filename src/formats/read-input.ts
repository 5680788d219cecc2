import type { StatedRound } from '../core/check-round.ts';
import { previewOf, type TablePreview } from './csv/preview.ts';
import { readTable } from './csv/read.ts';
import { openTable } from './csv/table.ts';
import { InputError, quote } from './input-error.ts';
import { MAX_PREAMBLE_LENGTH } from './limits.ts';
import { peek } from './peek.ts';
import { readRoundsFile } from './rounds-file.ts';
import { type SealedKind, sealedKind } from './sealed/kind.ts';
import { readStakeArchive } from './stake-archive/read.ts';
import { type ReadOptions, type Supplied, seedFiller } from './supplied.ts';
import { type Bytes, decodeText, encodingOf, withPlainLineBreaks } from './text.ts';

export type RoundsFormat = 'rounds' | 'csv' | 'stake-archive';

export type Input =
  /** The rounds come in arrays, so that there is one `await` for each piece of the file and not each round. */
  | { format: RoundsFormat; rounds: AsyncIterable<StatedRound[]>; table?: TablePreview }
  /** The untouched bytes, for that format's own reader. */
  | { format: SealedKind; bytes: Bytes };

/** Enough bytes for the longest preamble, even in UTF-16. */
const START_BYTES = 2 * MAX_PREAMBLE_LENGTH;

/** What still gives away an evidence file or a backup that no longer begins with its format's name. */
const SEALED_CONTENT = [/"batches"\s*:\s*\[/, /"adapterVersion"\s*:\s*\d/];

function refuseGarbledSeed({ serverSeed, clientSeed, line }: StatedRound): void {
  if (clientSeed?.includes('\uFFFD') || serverSeed?.includes('\uFFFD')) {
    throw new InputError(
      'A seed holds a character that is not UTF-8. Save the file as UTF-8 or "CSV UTF-8".',
      line,
    );
  }
}

async function* completed(rounds: AsyncIterable<StatedRound[]>, { supplied }: ReadOptions) {
  const fillSeed = seedFiller(supplied?.serverSeeds);
  for await (const some of rounds) {
    for (const round of some) {
      fillSeed(round);
      refuseGarbledSeed(round);
    }
    if (some.length > 0) yield some;
  }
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
  const encoding = encodingOf(head);
  const decoder = new TextDecoder(encoding);
  const start = head
    .map((chunk) => decoder.decode(chunk.subarray(0, START_BYTES), { stream: true }))
    .join('');

  const sealed = sealedKind(start);
  if (sealed) return { format: sealed, bytes };
  if (SEALED_CONTENT.every((key) => key.test(start))) {
    throw new InputError(
      'This is an evidence file or a backup whose first line was altered or damaged. Get an untouched copy.',
      1,
    );
  }

  const text = decodeText(bytes, encoding);
  if (/^\s*\{/.test(start)) {
    // Only a file with no line feed at all pays for having its line breaks rewritten.
    const lines = start.includes('\n') ? text : withPlainLineBreaks(text);
    return { format: 'rounds', rounds: completed(readRoundsFile(lines, options.supplied), options) };
  }
  if (/^\s*\[\s*([[{\]]|$)/.test(start)) {
    return { format: 'stake-archive', rounds: completed(readStakeArchive(text, options), options) };
  }
  const table = await openTable(text, options.supplied ?? {}, byAnyNames);
  if (!table) throw unknownFormat(start);
  return { format: 'csv', rounds: completed(readTable(table, options), options), table: previewOf(table) };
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
