import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const compiled = new Map();

function compile(entry: string, names: string[]) {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    alias: { 'webextension-polyfill': './test/rig/polyfill.ts' },
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'exported',
    loader: { '.css': 'empty' },
  });
  return compileFunction(`${outputFiles[0].text}return exported;`, names, { filename: `${entry} (bundled)` });
}

/**
 * Runs an entry point as a browser does: with module state of its own, and `globals` in place of Node's. It is
 * bundled only the first time, so a run costs no more than its top-level code. Gives its exports.
 */
export function runScript(entry: string, globals: object) {
  const names = Object.keys(globals);
  const key = `${entry} ${names}`;
  if (!compiled.has(key)) compiled.set(key, compile(entry, names));
  return compiled.get(key)(...Object.values(globals));
}
