import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a program that reads or builds any finding still compiles against the library', () => {
  const compiler = ['node_modules/typescript/bin/tsc', '--project', 'test/project/released-types'];
  const { status, stdout, stderr } = spawnSync(process.execPath, compiler, { encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});
