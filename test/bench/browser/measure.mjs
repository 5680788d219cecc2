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

/**
 * The resident memory of the extension's process before `work` and at its peak, in MB. Linux only.
 * It is sampled, because Chromium resets the kernel's own high-water mark.
 */
export async function extensionMemoryDuring({ browser }, work) {
  const read = process.platform === 'linux' ? memoryReader(browser) : () => Number.NaN;
  const before = read();
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, read());
  }, 20);
  const result = await work().finally(() => clearInterval(sampling));
  return { before, peak, result };
}

function memoryReader(browser) {
  const options = ['-ww', '-o', 'pid=,comm=,args=', '-g', String(browser.process().pid)];
  const lines = execFileSync('ps', options, { encoding: 'utf8' }).split('\n');
  const pid = Number.parseInt(
    lines.find((line) => /--extension-process|^\s*\d+ WebExtensions/.test(line)),
    10,
  );
  return () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** The size of the extension's database files in the browser's profile. */
export function bytesOnDisk({ profile }) {
  return readdirSync(profile, { recursive: true })
    .filter((path) => /IndexedDB.chrome-extension|moz-extension.*idb/.test(path))
    .map((path) => statSync(join(profile, path), { throwIfNoEntry: false }))
    .reduce((sum, stats) => sum + (stats?.isFile() ? stats.size : 0), 0);
}
