import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const PATIENCE = 15 * 60_000;

/** `ROUNDS=50000` makes the largest session of a benchmark smaller. */
export const MILLION = Number(process.env.ROUNDS ?? 1_000_000);

export const figure = (number, digits = 0) =>
  number.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const middleOf = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function median(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return middleOf(values);
}

/**
 * How long `work` takes, and the memory of the extension's process meanwhile, in words. Linux only.
 * It is sampled, because Chromium resets the kernel's own high-water mark.
 */
export async function timeAndMemory({ browser }, work) {
  const read = process.platform === 'linux' ? memoryReader(browser) : () => [Number.NaN, Number.NaN];
  const before = read();
  let peak = before;
  const sampling = setInterval(() => {
    peak = read().map((size, kind) => Math.max(size, peak[kind]));
  }, 20);
  const time = await milliseconds(work).finally(() => clearInterval(sampling));
  const [own, resident] = peak.map((size, kind) => `${figure(size)} MB (from ${figure(before[kind])})`);
  return { time, memory: `private memory peaks at ${own}, resident at ${resident}` };
}

function memoryReader(browser) {
  const options = ['-ww', '-o', 'pid=,comm=,args=', '-g', String(browser.process().pid)];
  const lines = execFileSync('ps', options, { encoding: 'utf8' }).split('\n');
  const pid = Number.parseInt(
    lines.find((line) => /--extension-process|^\s*\d+ WebExtensions/.test(line)),
    10,
  );
  return () => {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return [/RssAnon:\s*(\d+)/, /VmRSS:\s*(\d+)/].map((line) => Number(line.exec(status)[1]) / 1024);
  };
}

/** The size of the extension's database files in the browser's profile. */
export function bytesOnDisk({ profile }) {
  return readdirSync(profile, { recursive: true })
    .filter((path) => /IndexedDB.chrome-extension|moz-extension.*idb/.test(path))
    .map((path) => statSync(join(profile, path), { throwIfNoEntry: false }))
    .reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);
}
