import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { buildAll } from '../../build.mjs';
import { version } from '../../package.json';
import { evidenceText } from '../formats/exported.ts';
import { playedFacts, sessionFile } from '../formats/sample-session.ts';
import { directory, file, lines } from './command.ts';

const CLI = join(directory, 'cli.js');

beforeAll(() => buildAll(directory));

async function ending(child) {
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  const [code] = await once(child, 'close');
  return { code, stderr };
}

it('runs by its shebang, and tells its version and usage', () => {
  expect(spawnSync(CLI, ['--version'], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: `${version}\n`,
  });
  expect(spawnSync(CLI, ['verify', '--help'], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Exit codes'),
  });
});

it('names an unreadable line without a stack trace', () => {
  const { status, stderr } = spawnSync(CLI, ['verify', '-'], {
    input: `${lines({})}{"site":\n`,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^fair-witness: standard input: Line 2: [^\n]+\n$/),
  ]);
});

it('keeps its exit code when the reader closes the pipe', async () => {
  const path = file('many.jsonl', lines({}).repeat(40_000) + lines({ serverSeed: undefined }));
  const child = spawn(CLI, ['verify', path, '--json']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ending(child)).toEqual({ code: 3, stderr: '' });
});

it('refuses an over-long line while its input is still open', async () => {
  const child = spawn(CLI, ['verify', '-']);
  // The command stops reading, which breaks this pipe.
  child.stdin.on('error', () => {});
  child.stdin.write(`{"site":"${'x'.repeat(1_200_000)}`);
  expect(await ending(child)).toEqual({
    code: 2,
    stderr: expect.stringContaining('Line 1: The line is too long'),
  });
});

it('holds a long evidence file to its digest, which another thread works out', {
  timeout: 60_000,
}, async () => {
  const text = await evidenceText(sessionFile(playedFacts({ rounds: 64_000 }), 1000));
  expect(text.length).toBeGreaterThan(16_000_000);
  const verify = (contents) =>
    spawnSync(CLI, ['verify', file('long.json', contents), '--summary'], { encoding: 'utf8' });
  const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });
  expect(verify(text)).toMatchObject({ status: 0, stderr: '' });
  expect(verify(text.replace('bet-7063999', 'bet-9063999'))).toMatchObject(
    refusal('does not fit the contents'),
  );
  expect(verify(text.slice(0, -200))).toMatchObject(refusal('cut short'));
  expect(verify(text.replace('"roll":', '"roll"'))).toMatchObject(refusal('not valid JSON'));
});
