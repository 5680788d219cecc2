import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { run } from '../../src/cli/run.ts';
import { scratchDirectory } from '../scratch.mjs';

export const directory = scratchDirectory();

export function file(name, contents) {
  writeFileSync(join(directory, name), contents);
  return join(directory, name);
}

/** The vector of lucasholder/fair's tests. */
export const DICE = {
  site: 'stake',
  game: 'dice',
  serverSeed: 'server seed',
  clientSeed: 'client seed',
  nonce: 1,
  outcome: { roll: 74.67 },
};

/** One line for each change to `DICE`. */
export const lines = (...changes) =>
  changes.map((change) => `${JSON.stringify({ ...DICE, ...change })}\n`).join('');

/** Runs the command in this process. */
export async function command(args, input = '', { isTTY = false, env = {} } = {}) {
  const written = { stdout: '', stderr: '' };
  const output = (name) => ({
    isTTY,
    write(text, done) {
      written[name] += text;
      done?.();
    },
  });
  const stdin = typeof input === 'string' ? Readable.from([Buffer.from(input)]) : input;
  const code = await run(args, { stdin, stdout: output('stdout'), stderr: output('stderr'), env });
  return { code, ...written, json: () => JSON.parse(written.stdout) };
}
