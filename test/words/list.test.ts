import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const PROGRAM = `
import { formatList } from './src/words/list.ts';
const tiles = ['1', '12', '3'];
const ofBrowser = new Intl.ListFormat(undefined, { type: 'unit' }).format(tiles);
console.log(JSON.stringify([ofBrowser, formatList(tiles), formatList(tiles, 'and')]));`;

// The locale is fixed when a process starts.
test('1, 12, 3 stay apart where the locale is Chinese', () => {
  const [{ text }] = buildSync({
    stdin: { contents: PROGRAM, resolveDir: '.' },
    bundle: true,
    write: false,
  }).outputFiles;
  const env = { ...process.env, LC_ALL: 'zh_CN.UTF-8' };
  const printed = execFileSync(process.execPath, { input: text, env, encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual(['1123', '1, 12, 3', '1, 12, and 3']);
});
