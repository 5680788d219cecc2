// Opening the popup and the log, and saving one more bet: with a million rounds in 5,000 sessions, against one bet.
// Then the time and memory that all of it takes as one CSV.
import { rmSync, statSync } from 'node:fs';
import { BROWSERS, launch, until } from '../e2e/harness/index.mjs';
import { countDue, countSaved } from '../e2e/harness/stored.mjs';
import { stakeHosts, Table } from '../e2e/harness/table.mjs';
import { diceSession, fillLog } from './browser/fill-log.mjs';
import { figure, MILLION, middleOf, milliseconds, PATIENCE, timeAndMemory } from './browser/measure.mjs';

const SESSIONS = MILLION / 200;
const BETS = 200;
const EXPORT = '[data-action="export-selection"]';

async function press(page, selector) {
  const element = await until(() => page.$(selector), selector);
  await element.evaluate((target) => target.click());
}

/** Reloads an extension page and gives the time from its start until `selector` is drawn. */
async function openingTime(page, selector) {
  await page.evaluate(() => {
    window.stale = true;
    setTimeout(() => location.reload());
  });
  const drawnAt = (selector) =>
    !window.stale &&
    new Promise((resolve) => {
      const look = () => document.querySelector(selector) && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
      look();
    });
  return until(() => page.evaluate(drawnAt, selector).catch(() => false), selector);
}

/** Seats a player, and gives a timer for each thing that is compared. */
async function timersOf(witness) {
  await witness.restart();
  const table = new Table(witness);
  const hash = await table.begin();
  await table.player.bet('dice');
  await witness.waitForSession(hash, { rounds: 1 });
  const popup = await witness.openPopup(table.player.page);
  const log = await witness.log();
  // The longest period, which the log then opens on.
  await press(log, '[name="period"][value="all"]');
  const saveBets = async () => {
    const wanted = (await countSaved(witness, 'stake')) + BETS;
    await table.player.betMany('dice', BETS);
    await until(async () => (await countSaved(witness, 'stake')) >= wanted, 'the bets to be saved');
  };
  return {
    popup: () => openingTime(popup, 'h1'),
    log: async () => {
      if (!popup.isClosed()) await popup.close();
      await log.bringToFront();
      return openingTime(log, 'main:has([data-headline]):has([data-chart]) [data-session]');
    },
    bet: async () => {
      // The tab is needed to count what is saved, but a page of rows to redraw is no part of a bet.
      await log.evaluate(() => Object.assign(location, { hash: '#/session/none' }).hash);
      return (await milliseconds(saveBets)) / BETS;
    },
  };
}

async function saveCsv(witness) {
  await witness.restart();
  const page = await witness.openPage('log.html#/?period=all');
  await until(() => page.$(EXPORT), 'the log');
  let file;
  const { time, memory } = await timeAndMemory(witness, async () => {
    file = await witness.download(() => press(page, EXPORT), PATIENCE);
  });
  const megabytes = statSync(file).size / 1e6;
  rmSync(file);
  return `${figure(megabytes)} MB in ${figure(time)} ms; ${memory}`;
}

for (const name of BROWSERS) {
  const [empty, full] = [
    await launch(name, { sites: stakeHosts() }),
    await launch(name, { sites: stakeHosts() }),
  ];
  try {
    await fillLog(
      full,
      Array.from({ length: SESSIONS }, () => diceSession(MILLION / SESSIONS, true)),
    );
    await until(async () => (await countDue(full)) === 0, 'every session to be checked', PATIENCE);
    const timers = [await timersOf(empty), await timersOf(full)];

    for (const [what, runs] of Object.entries({ popup: 15, log: 15, bet: 9 })) {
      // The two browsers take turns, so that a change in the machine's speed meets both.
      const times = [[], []];
      for (let run = 0; run < 2 * runs; run++) times[run % 2].push(await timers[run % 2][what]());
      const [before, after] = times.map(middleOf);
      console.log(
        `${name}, ${what}: ${figure(after / before, 2)} times as long with ${figure(MILLION)} rounds in ${figure(SESSIONS)} sessions`,
        `(${figure(after, 1)} against ${figure(before, 1)} ms)`,
      );
    }
    console.log(`${name}, CSV: ${await saveCsv(full)}`);
  } finally {
    await empty.close();
    await full.close();
  }
}
