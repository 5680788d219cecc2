import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { blobBytes } from '../../src/formats/file-bytes.ts';
import { MAX_LINE_LENGTH } from '../../src/formats/limits.ts';
import { readInput } from '../../src/formats/read-input.ts';
import { collect } from './exported.ts';
import { ARCHIVE, CSV, EXAMPLE, inChunks, ROUNDS, read, SAVED_AS, withoutLines } from './saved-files.ts';

const FILES = [
  ['csv', CSV, ['match', 'match', 'mismatch', 'waiting']],
  ['rounds', ROUNDS, ['match', 'mismatch']],
  ['stake-archive', ARCHIVE, ['waiting']],
] as const;

describe.each(FILES)('a %s file', (format, text, verdicts) => {
  it('is told by its content', async () => {
    expect(await read(text)).toMatchObject({ format, verdicts, notices: [] });
  });

  it.each(Object.keys(SAVED_AS))('reads the same with %s, however it is cut into chunks', async (form) => {
    const clean = withoutLines((await read(text)).rounds);
    for (const size of [1, 7, 65_536]) {
      expect(withoutLines((await read(SAVED_AS[form](text), { size })).rounds)).toEqual(clean);
    }
  });

  it.each(['server_seed_hash', 'SERVER SEED HASH'])('takes the name %s', async (name) => {
    const { rounds } = await read(text.replace(/server ?seed ?hash/i, name));
    expect(rounds[0].serverSeedHash).toBe(EXAMPLE.hash);
  });

  it('refuses an endless line without reading on', async () => {
    let sent = 0;
    async function* endless() {
      yield Buffer.from(format === 'stake-archive' ? '[{"a":"' : text);
      for (; ; sent += 65_536) yield Buffer.alloc(65_536, 'a');
    }
    const input = await readInput(endless());
    await expect(drain(input.rounds)).rejects.toThrow(/long/);
    expect(sent).toBeLessThan(1.2 * MAX_LINE_LENGTH);
  });
});

async function drain(rounds) {
  for await (const _ of rounds);
}

it.each(['evidence', 'backup'])('hands on the untouched bytes of %s', async (format) => {
  const text = `{"format":"fair-witness-${format}","version":1,\n${'"é",\n'.repeat(50_000)}`;
  const input = await readInput(inChunks(text, 999));
  const chunks = [];
  for await (const chunk of input.bytes) chunks.push(chunk);
  expect([input.format, Buffer.concat(chunks).toString() === text]).toEqual([format, true]);
});

it.each([
  ['', /empty/],
  [' \r\n', /empty/],
  ['PK\x03\x04rest', /save the sheet as CSV/],
  [Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /Excel workbook/],
  [gzipSync(CSV), /gzip/],
  ['%PDF-1.7\n', /a PDF/],
  [Buffer.from('89504e470d0a1a0a0000', 'hex'), /a picture/],
  [Buffer.from('ffd8ffe000104a4649460001', 'hex'), /a picture/],
  [Buffer.from('fffe00007b000000', 'hex'), /UTF-32/],
  [Buffer.from('0000feff0000007b', 'hex'), /UTF-32/],
  ['<!doctype html>', /web page/],
  ['abc\0defghijklmnop', /not a text file/],
  ['\n\nname,age\nAda,36\n', /^Line 3: "name,age" starts no rounds file/],
  ['\x1b[2Jclear', /"\uFFFD\[2Jclear"/],
])('says what is wrong with %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

describe('a CSV that misleads a general guess', () => {
  const options = {
    supplied: { site: 'stake', game: 'dice', clientSeed: 'client seed', serverSeeds: ['server seed'] },
  };

  it.each(Object.keys(SAVED_AS))('is read with a Japanese title, rows of digits and %s', async (form) => {
    const text = `一覧\nNonce,Result\n${'1,74.67\n'.repeat(80)}`;
    expect((await read(SAVED_AS[form](text), options)).verdicts).toEqual(Array(80).fill('match'));
  });

  it('is read with more commas than semicolons in its header', async () => {
    const text = 'Nonce;Result;Note (who, when, why, where)\n1;74,67;me, today, fun, home\n';
    expect((await read(text, options)).verdicts).toEqual(['match']);
  });
});

it.each([CSV, ROUNDS])('refuses a seed that is not UTF-8', async (text) => {
  const saved = Buffer.from(text.replace(EXAMPLE.client, 'café'), 'latin1');
  await expect(read(saved)).rejects.toThrow(/^Line \d: .*Save the file as UTF-8/);
});

describe('supplied server seeds', () => {
  it('go to the rounds whose hash they fit, and to no others', async () => {
    expect((await read(ARCHIVE, { supplied: { serverSeeds: ['other', EXAMPLE.seed] } })).verdicts).toEqual([
      'match',
    ]);
    expect((await read(ARCHIVE, { supplied: { serverSeeds: ['other'] } })).verdicts).toEqual(['waiting']);
  });

  it('are never guessed for a round without a hash', async () => {
    const file = 'Site,Game,Client Seed,Nonce,Result\nstake,dice,client seed,1,74.67\n';
    expect((await read(file, { supplied: { serverSeeds: ['server seed'] } })).verdicts).toEqual(['match']);
    await expect(read(file, { supplied: { serverSeeds: ['a', 'b'] } })).rejects.toThrow(/^Line 2: .*no hash/);
  });
});

it('refuses a file over the limit unread, and says why one cannot be opened', async () => {
  await expect(readInput(blobBytes({ size: 5 * 1024 ** 3 }))).rejects.toThrow(/larger than 4 GB/);
  const folder = {
    size: 4096,
    stream: () =>
      new ReadableStream({ type: 'bytes', pull: () => Promise.reject(new Error('NotFoundError')) }),
  };
  await expect(readInput(blobBytes(folder))).rejects.toThrow(/may be a folder/);
});

it.each([0, 1, 4 * 1024 ** 2, 9_000_001])('hands on every byte of a file of %i, in order', async (size) => {
  const bytes = Buffer.alloc(size, 'a period of 23 letters.');
  expect(Buffer.concat(await collect(blobBytes(new Blob([bytes])))).equals(bytes)).toBe(true);
});

it('says that an evidence file was altered, also where that hides its format', async () => {
  const evidence = readFileSync(new URL('./fixtures/evidence-v1.json', import.meta.url), 'utf8');
  const { format, ...rest } = JSON.parse(evidence);
  for (const text of [
    evidence.replace('format', 'formal'),
    evidence.slice(1),
    JSON.stringify({ ...rest, format }),
  ]) {
    await expect(read(text)).rejects.toThrow(/^Line 1: This is an evidence file .* altered/);
  }
});
