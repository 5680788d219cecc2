import * as v from 'valibot';
import { MAX_BATCH_ITEMS, type Observation, ObservationSchema } from '../../core/observation.ts';
import { SealedFileError } from './error.ts';
import { FORMAT_VERSIONS, type SealedKind, sealedKind, statedVersion } from './kind.ts';
import {
  CLOSE_BATCH,
  CLOSE_BATCHES,
  firstLine,
  MAX_LINE,
  OPEN_BATCHES,
  OPEN_ITEMS,
  SEAL_PATTERN,
} from './layout.ts';
import { type Bytes, HashedLines } from './lines.ts';
import type { SlowSha256 } from './sha256.ts';
import { Stencils } from './stencils.ts';

export interface SealedFormat<Head, BatchHead> {
  kind: SealedKind;
  head: v.GenericSchema<unknown, Head>;
  batchHead: v.GenericSchema<unknown, BatchHead>;
}

export interface SealedFile<Head, BatchHead> {
  head: Head;
  /** The digest is checked when this ends. Until then nothing read, the head included, is to be relied on. */
  batches: AsyncIterable<BatchHead & { items: Observation[] }>;
}

const KIND_WORDS: Record<SealedKind, string> = { evidence: 'an evidence file', backup: 'a backup' };

/** `hash` is an unused SHA-256, for a caller that has a faster one than ours. */
export async function readSealed<Head, BatchHead>(
  format: SealedFormat<Head, BatchHead>,
  bytes: Bytes,
  hash?: SlowSha256,
): Promise<SealedFile<Head, BatchHead>> {
  const lines = new HashedLines(bytes, hash);
  try {
    await readFirstLine(lines, format.kind);
    return { head: await readHead(lines, format.head), batches: readBatches(lines, format.batchHead) };
  } catch (error) {
    await lines.close();
    throw error;
  }
}

/** The version is judged before all else, since a later one may be laid out and sealed differently. */
async function readFirstLine(lines: HashedLines, kind: SealedKind): Promise<void> {
  const start = await lines.start(200);
  const found = sealedKind(start);
  if (found !== kind) {
    const what = found ? `${KIND_WORDS[found]}, not` : 'not';
    throw new SealedFileError('foreign', `This is ${what} ${KIND_WORDS[kind]} of Fair Witness`);
  }
  const version = statedVersion(start) ?? 0;
  const known = FORMAT_VERSIONS[kind];
  if (version > known) {
    throw new SealedFileError(
      'newer',
      `The file has the newer format version ${version}, and this release reads up to version ${known}`,
    );
  }
  if (version < 1 || !start.startsWith(`${firstLine(kind, version)}\n`)) {
    throw new SealedFileError('altered', 'The layout differs, as when an editor saves the file again', 1);
  }
  await lines.next();
}

async function readHead<Head>(lines: HashedLines, schema: v.GenericSchema<unknown, Head>): Promise<Head> {
  let fields = '';
  for (let line = await lines.next(); line !== OPEN_BATCHES; line = await lines.next()) {
    fields += line;
    if (!line.startsWith('"') || fields.length > MAX_LINE) throw misplaced(lines, 'a field of the head');
  }
  return parse(schema, `{${withoutComma(fields)}}`, 'The head that ends here', lines.taken);
}

async function* readBatches<BatchHead>(lines: HashedLines, schema: v.GenericSchema<unknown, BatchHead>) {
  const stencils = new Stencils(ObservationSchema);
  try {
    for (let line = await lines.next(); line !== CLOSE_BATCHES; line = await lines.next()) {
      if (!line.endsWith(OPEN_ITEMS)) throw misplaced(lines, 'the start of a batch');
      const head = parse(schema, `${line.slice(0, -OPEN_ITEMS.length)}}`, 'The batch', lines.taken);
      yield { ...head, items: await readItems(lines, stencils) };
    }
    const stated = SEAL_PATTERN.exec(await lines.next())?.[1];
    if (stated === undefined) throw misplaced(lines, 'the checksum');
    if (stated !== (await lines.digest())) {
      throw new SealedFileError('altered', 'The SHA-256 checksum on the last line does not fit the contents');
    }
  } finally {
    await lines.close();
  }
}

async function readItems(lines: HashedLines, stencils: Stencils<Observation>): Promise<Observation[]> {
  const items: Observation[] = [];
  for (;;) {
    const line = lines.buffered() ?? (await lines.next());
    if (line === CLOSE_BATCH || line === `${CLOSE_BATCH},`) return items;
    if (items.length === MAX_BATCH_ITEMS) throw misplaced(lines, 'the end of the batch');
    let item = stencils.read(line);
    if (!item) {
      item = parse(ObservationSchema, withoutComma(line), 'The observation', lines.taken);
      stencils.learn(withoutComma(line));
    }
    items.push(item);
  }
}

function parse<T>(schema: v.GenericSchema<unknown, T>, json: string, subject: string, line: number): T {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new SealedFileError('invalid', `${subject} is not valid JSON`, line);
  }
  const read = v.safeParse(schema, value, { abortEarly: true });
  if (read.success) return read.output;
  // Keys may come from the file, and the message may reach a terminal.
  const field = v
    .getDotPath(read.issues[0])
    ?.replace(/[^\w.]/g, '?')
    .slice(0, 80);
  throw new SealedFileError('invalid', `${subject} has no valid ${field ? `"${field}"` : 'form'}`, line);
}

const withoutComma = (text: string) => (text.endsWith(',') ? text.slice(0, -1) : text);

const misplaced = (lines: HashedLines, expected: string) =>
  new SealedFileError('invalid', `Expected ${expected}`, lines.taken);
