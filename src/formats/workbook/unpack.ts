import { concatBytes } from '@noble/hashes/utils.js';
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { InputError } from '../input-error.ts';
import { MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_XML_BYTES } from '../limits.ts';
import type { Bytes } from '../text.ts';

/** Deflate packs at most 1,032 bytes into one, so a step this short passes the limit by little. */
const STEP = 8192;

const megabytes = (bytes: number) => `${bytes / 1024 ** 2} MB`;

const tooLarge = () =>
  new InputError(
    `The workbook is too large: the limit is ${megabytes(MAX_WORKBOOK_BYTES)}, or ${megabytes(MAX_WORKBOOK_XML_BYTES)} unpacked. Save the sheet as CSV, which may be far larger.`,
  );

export const damagedWorkbook = (): InputError =>
  new InputError('This workbook or zip file is damaged or cut off. Save it again, or save the sheet as CSV.');

const FILLED_CELL = /<(?:\w+:)?c\s[^>]*?\br=["']([A-Z]+)\d+["'][^>]*(?<!\/)>/g;
const ROW_NUMBER = /\br=["'][A-Z]*(\d+)["']/g;

/** The library fills the whole rectangle up to the farthest cell, so one value at XFD1048576 would take 17 billion. */
function refuseVastSheet(xml: string): void {
  let [rows, lastColumn] = [0, 'A'];
  for (const [, row] of xml.matchAll(ROW_NUMBER)) rows = Math.max(rows, Number(row));
  for (const [, column = ''] of xml.matchAll(FILLED_CELL))
    if (column.padStart(9) > lastColumn.padStart(9)) lastColumn = column;
  const columns = [...lastColumn].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
  if (rows * columns > MAX_SHEET_CELLS) {
    throw new InputError(
      `A sheet reaches to ${lastColumn.slice(0, 9)}${rows}, which is over the limit of ${MAX_SHEET_CELLS.toLocaleString('en')} cells. Save the sheet as CSV.`,
    );
  }
}

/**
 * The same workbook, within the limits and not compressed. The library would inflate any size, and in workers that
 * an extension's pages may not start.
 */
export async function unpacked(bytes: Bytes): Promise<Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  let [size, xmlSize] = [0, 0];
  const zip = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    if (xmlSize + (entry.originalSize ?? 0) > MAX_WORKBOOK_XML_BYTES) throw tooLarge();
    const chunks: Uint8Array[] = [];
    parts.set(entry.name, chunks);
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      xmlSize += chunk.length;
      chunks.push(chunk);
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  const push = (chunk: Uint8Array, isLast = false) => {
    try {
      zip.push(chunk, isLast);
    } catch (error) {
      throw error instanceof InputError ? error : damagedWorkbook();
    }
    size += chunk.length;
    if (size > MAX_WORKBOOK_BYTES || xmlSize > MAX_WORKBOOK_XML_BYTES) throw tooLarge();
  };
  for await (const chunk of bytes)
    for (let at = 0; at < chunk.length; at += STEP) push(chunk.subarray(at, at + STEP));
  push(new Uint8Array(), true);

  if (!parts.has('xl/workbook.xml')) {
    throw new InputError(
      'This is a zip file, and no .xlsx workbook. Unpack it, or save the sheet as CSV or .xlsx.',
    );
  }
  const files = [...parts].map(([name, chunks]) => [name, concatBytes(...chunks)] as const);
  for (const [, content] of files) refuseVastSheet(strFromU8(content));
  return zipSync(Object.fromEntries(files), { level: 0 });
}
