// A session's report page in Chromium: its preview, the evidence file's export, and their memory.
import { launch, until } from '../e2e/harness/index.mjs';
import { diceSession, fillLog } from './browser/fill-log.mjs';
import { figure, MILLION, PATIENCE, timeAndMemory } from './browser/measure.mjs';

const EXPORT = '[data-action="export-json"]:enabled';

async function measure(rounds) {
  const session = diceSession(rounds, true);
  const witness = await launch('chromium');
  try {
    await fillLog(witness, [session]);
    await witness.waitForSession(session.hash, { verdict: 'match', rounds, timeout: PATIENCE });
    await witness.restart();
    const page = await witness.log();
    // The first-run page takes the focus when it opens, and a hidden tab is never clicked.
    await until(async () => (await witness.browser.pages()).length > 2, 'the first-run page');
    await page.bringToFront();
    const preview = await timeAndMemory(witness, async () => {
      await witness.openPage(`log.html#/report/${session.hash}`, page);
      await page.waitForSelector(EXPORT, { timeout: PATIENCE });
    });
    const saving = await timeAndMemory(witness, () => witness.download(() => page.click(EXPORT), PATIENCE));
    for (const [step, { time, memory }] of Object.entries({ preview, export: saving })) {
      console.log(`${figure(rounds)} rounds, ${step}: ${figure(time)} ms; ${memory}`);
    }
    return preview.time + saving.time;
  } finally {
    await witness.close();
  }
}

const small = await measure(MILLION / 10);
console.log(`Ten times the rounds take ${figure((await measure(MILLION)) / small, 1)} times as long.`);
