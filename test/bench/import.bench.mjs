// A CSV of dice rounds through the log's import page: time against size and against the first release,
// the longest freeze, and memory.
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, scratchDirectory } from '../e2e/harness/index.mjs';
import { diceSession, rollsOf } from './browser/fill-log.mjs';
import { againstFirstRelease } from './browser/first-release.mjs';
import { figure, MILLION, PATIENCE, timeAndMemory } from './browser/measure.mjs';

const ROWS_A_WRITE = 10_000;

function writeCsv({ serverSeed, hash }, count) {
  const path = join(scratchDirectory(), 'rounds.csv');
  writeFileSync(path, 'Site,Game,Server Seed,Server Seed Hash,Client Seed,Nonce,Result\n');
  const rolls = rollsOf(serverSeed, count);
  for (let start = 0; start < count; start += ROWS_A_WRITE) {
    const row = (roll, index) =>
      `stake,dice,${serverSeed},${hash},benchmark,${start + index + 1},${roll / 100}\n`;
    appendFileSync(path, Array.from(rolls.subarray(start, start + ROWS_A_WRITE), row).join(''));
  }
  return path;
}

function watchForFreezes() {
  window.longestFreeze = 0;
  let last = performance.now();
  setInterval(() => {
    window.longestFreeze = Math.max(window.longestFreeze, performance.now() - last);
    last = performance.now();
  }, 10);
}

// Only Chromium's driver can hand a file on disk to an extension's page.
async function measure(rounds, build) {
  const session = diceSession(rounds, true);
  const path = writeCsv(session, rounds);
  const witness = await launch('chromium', { build });
  try {
    const page = await witness.openPage('log.html#/import');
    const picker = await page.waitForSelector('input[type="file"]');
    await page.evaluate(watchForFreezes);
    const upload = async () => {
      await picker.uploadFile(path);
      await page.waitForSelector(`[data-imported="${rounds}"]`, { timeout: PATIENCE });
    };
    const { time, memory } = await timeAndMemory(witness, upload);
    const freeze = await page.evaluate(() => window.longestFreeze);
    const check = await timeAndMemory(witness, () =>
      witness.waitForSession(session.hash, { verdict: 'warning', rounds, timeout: PATIENCE }),
    );
    console.log(
      `${figure(rounds)} rows: imported in ${figure(time)} ms, with the page frozen for at most ${figure(freeze)} ms;`,
      `${memory}; in the check after it, ${figure(check.time)} ms, ${check.memory}`,
    );
    return { Importing: time, 'Importing and checking': time + check.time };
  } finally {
    await witness.close();
  }
}

const small = await measure(MILLION / 10);
const large = await measure(MILLION);
console.log(`Ten times the rows take ${figure(large.Importing / small.Importing, 1)} times as long.`);
await againstFirstRelease(large, (build) => measure(MILLION, build));
