// Opening the popup and the log, and saving one more bet: with a million rounds in 5,000 sessions, against one bet.
import { BROWSERS, launch, until } from '../e2e/harness/index.mjs';
import { countDue, countSaved } from '../e2e/harness/stored.mjs';
import { stakeHosts, Table } from '../e2e/harness/table.mjs';
import { diceSession, fillLog } from './browser/fill-log.mjs';
import { figure, MILLION, median, milliseconds, PATIENCE } from './browser/measure.mjs';

const SESSIONS = MILLION / 200;
const BETS = 200;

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

async function measure(table) {
  const { witness } = table;
  const popup = await witness.openPopup(table.player.page);
  const times = { popup: await median(9, () => openingTime(popup, 'h1')) };
  await popup.close();
  const log = await witness.log();
  await log.bringToFront();
  times.log = await median(9, () => openingTime(log, '[data-session]'));
  const saveBets = async () => {
    const wanted = (await countSaved(witness, table.account.hash)) + BETS;
    await table.player.betMany('dice', BETS);
    await until(
      async () => (await countSaved(witness, table.account.hash)) >= wanted,
      'the bets to be saved',
    );
  };
  times.bet = (await median(3, () => milliseconds(saveBets))) / BETS;
  return times;
}

for (const name of BROWSERS) {
  const witness = await launch(name, { sites: stakeHosts() });
  try {
    const table = new Table(witness);
    const hash = await table.begin();
    await table.player.bet('dice');
    await witness.waitForSession(hash, { rounds: 1 });
    const empty = await measure(table);

    await fillLog(
      witness,
      Array.from({ length: SESSIONS }, () => diceSession(MILLION / SESSIONS, true)),
    );
    await until(async () => (await countDue(witness)) === 0, 'every session to be checked', PATIENCE);
    const full = await measure(table);

    for (const [what, time] of Object.entries(full)) {
      console.log(
        `${name}, ${what}: ${figure(time / empty[what], 2)} times as long with ${figure(MILLION)} rounds in ${figure(SESSIONS)} sessions`,
        `(${figure(time, 1)} against ${figure(empty[what], 1)} ms)`,
      );
    }
  } finally {
    await witness.close();
  }
}
