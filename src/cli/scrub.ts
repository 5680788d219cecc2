import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { scrubHar } from '../formats/har/scrub/scrub.ts';
import { InputError } from '../formats/input-error.ts';
import { readArguments } from './arguments.ts';
import { harOptions } from './har-options.ts';
import { harmless } from './layout.ts';
import { Source } from './source.ts';
import { print, type Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false }));
  return a?.isFile() === true && a.ino === b?.ino && a.dev === b.dev;
}

async function save(text: AsyncIterable<string>, path: string): Promise<void> {
  try {
    await pipeline(text, createWriteStream(path));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new UsageError(say('harCannotWrite', harmless(path), String(error.code)));
  }
}

export async function scrub(argv: string[], terminal: Terminal): Promise<number> {
  const args = readArguments(argv, { output: 'text', site: 'text' });
  const [path, another] = args.positionals;
  const output = args.text('output') ?? '-';
  if (path === undefined || another !== undefined) throw new UsageError(say('harScrubUsage'));
  if (isSameFile(path, output)) throw new UsageError(say('harSameFile'));
  const source = new Source(path, terminal);
  const { text, rounds, liveSeeds, hasSameVerdicts } = await source.read({}, async (input) => {
    if (input.format !== 'har') throw new InputError(say('harNotOne'));
    return scrubHar(input.bytes, harOptions(source, { site: args.text('site') }));
  });
  if (liveSeeds > 0) source.warn(say('harLiveSeeds', liveSeeds));
  if (!hasSameVerdicts) source.warn(say('harOtherVerdicts'));
  if (output === '-') await print(terminal, text());
  else {
    await save(text(), output);
    await print(terminal, [`${say('harScrubbed', rounds, output)}\n`]);
  }
  return 0;
}
