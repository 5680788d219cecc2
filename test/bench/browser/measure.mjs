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

export async function median(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return values.sort((a, b) => a - b)[times >> 1];
}

/** The resident memory of the process that runs the extension, now and at its peak, in MB. Linux only. */
export function extensionMemory({ browser }) {
  if (process.platform !== 'linux') return { now: Number.NaN, peak: Number.NaN };
  const list = execFileSync('ps', ['-ww', '-o', 'pid=,comm=,args=', '-g', String(browser.process().pid)], {
    encoding: 'utf8',
  });
  const line = list.split('\n').find((line) => /--extension-process|^\s*\d+ WebExtensions/.test(line));
  const status = readFileSync(`/proc/${Number.parseInt(line, 10)}/status`, 'utf8');
  const read = (field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1024;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}

/** The size of the extension's database files in the browser's profile. */
export function bytesOnDisk({ profile }) {
  return readdirSync(profile, { recursive: true })
    .filter((path) => /IndexedDB.chrome-extension|moz-extension.*idb/.test(path))
    .map((path) => statSync(join(profile, path), { throwIfNoEntry: false }))
    .reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);
}
