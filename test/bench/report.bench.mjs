// Saving an evidence file in Chromium, from the session's page and from its report page: time against size and
// against the first release, and memory.
import { rmSync } from 'node:fs';
import { launch, until } from '../e2e/harness/index.mjs';
import { diceSession, fillLog } from './browser/fill-log.mjs';
import { againstFirstRelease } from './browser/first-release.mjs';
import { figure, MILLION, PATIENCE, timeAndMemory } from './browser/measure.mjs';

const EXPORT = '[data-action="export-json"]:enabled';
const FROM_SESSION = "Saving from the session's page";
const FROM_REPORT = 'Opening the report page and saving from it';

/** In a browser that has just started, so that neither page gains from the other. */
async function openAndSave(witness, route) {
  await witness.restart();
  const page = await witness.log();
  // The first-run page takes the focus when it opens, and a hidden tab is never clicked.
  await until(async () => (await witness.browser.pages()).length > 2, 'the first-run page');
  await page.bringToFront();
  const opening = await timeAndMemory(witness, async () => {
    await witness.openPage(`log.html#/${route}`, page);
    await page.waitForSelector(EXPORT, { timeout: PATIENCE });
  });
  const saving = await timeAndMemory(witness, async () =>
    rmSync(await witness.download(() => page.click(EXPORT), PATIENCE)),
  );
  return { opening, saving };
}

async function measure(rounds, build) {
  // The first release drops each round's request, and both must write the same file.
  const session = { ...diceSession(rounds, true), hasRequests: false };
  const witness = await launch('chromium', { build });
  try {
    await fillLog(witness, [session]);
    await witness.waitForSession(session.hash, { verdict: 'match', rounds, timeout: PATIENCE });
    const { saving: direct } = await openAndSave(witness, `session/${session.hash}`);
    const { opening, saving } = await openAndSave(witness, `report/${session.hash}`);
    const steps = { "session's export": direct, "report's preview": opening, "report's export": saving };
    for (const [step, { time, memory }] of Object.entries(steps)) {
      console.log(`${figure(rounds)} rounds, ${step}: ${figure(time)} ms; ${memory}`);
    }
    return { [FROM_SESSION]: direct.time, [FROM_REPORT]: opening.time + saving.time };
  } finally {
    await witness.close();
  }
}

const small = await measure(MILLION / 10);
const large = await measure(MILLION);
console.log(`Ten times the rounds take ${figure(large[FROM_REPORT] / small[FROM_REPORT], 1)} times as long.`);
await againstFirstRelease(large, (build) => measure(MILLION, build));
