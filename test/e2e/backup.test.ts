import { readFileSync, rmSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { createCasino } from '../casino/casino.mjs';
import { Player } from '../casino/player.mjs';
import { HASH, NEXT_HASH } from '../formats/sample-session.ts';
import { ALL_BROWSERS, BROWSERS, launch, until } from './harness/index.mjs';

const VERSION_1 = readFileSync(new URL('../formats/fixtures/backup-v1.json', import.meta.url), 'utf8');

const running = [];
afterEach(() => Promise.all(running.splice(0).map((witness) => witness.close())));

async function start(name, sites) {
  running.push(await launch(name, { sites }));
  return running.at(-1);
}

async function openSettings(witness) {
  const page = await witness.openPage('settings.html');
  await until(
    () => page.evaluate(() => !!document.querySelector('[data-action="backup"]')),
    'the backup panel',
  );
  return page;
}

function pick(page, text) {
  const choose = (input, text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'backup.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
  };
  return page.$eval('[data-action="restore"]', choose, text);
}

async function restore(witness, text, expected = 'The backup is restored.') {
  const page = await openSettings(witness);
  await pick(page, text);
  await expect
    .poll(() => page.evaluate(() => document.querySelector('main').textContent))
    .toContain(expected);
}

async function backUp(witness) {
  const page = await openSettings(witness);
  const path = await witness.download(() => page.$eval('[data-action="backup"]', (button) => button.click()));
  const text = readFileSync(path, 'utf8');
  // The next one has the same name.
  rmSync(path);
  return text;
}

/** Every observation of a backup with its session, in an order that does not depend on the browser. */
function observationsIn(text) {
  const named = ({ session, recorder, items }) =>
    items.map((item) => JSON.stringify([session.hash, recorder, Object.entries(item).sort()]));
  return JSON.parse(text).batches.flatMap(named).sort();
}

async function rotateAndReveal(player, betId) {
  await player.openFairness();
  await player.changeSeed(`after ${betId.slice(0, 4)}`);
  await player.closeDialog();
  await player.openBet(betId);
  await player.closeDialog();
}

describe.each(BROWSERS)('from %s', (name) => {
  const other = ALL_BROWSERS.find((browser) => browser !== name) ?? name;

  test(`a backup restores in ${other}, once, and its waiting session goes on there`, async () => {
    const casino = createCasino('backup');
    const first = await start(name, { 'stake.com': casino });
    const player = await new Player(await first.open('https://stake.com/')).idle();
    await player.openFairness();
    await player.closeDialog();
    const riggedHash = casino.account().hash;
    await player.betMany('dice', 5);
    await player.cheat('alter-result');
    await rotateAndReveal(player, await player.betMany('dice', 5));
    const waitingHash = casino.account().hash;
    const lastBet = await player.betMany('limbo', 3);
    const rigged = await first.waitForSession(riggedHash, { verdict: 'mismatch', rounds: 10 });
    const waiting = await first.waitForSession(waitingHash, { verdict: 'waiting', rounds: 3 });
    const backup = await backUp(first);
    expect(backup).not.toMatch(/secret-token|practice-player/);

    const second = await start(other, { 'stake.com': casino });
    await restore(second, backup);
    await restore(second, backup, 'New records: 0.');
    await expect.poll(() => second.sessions()).toEqual([rigged, waiting]);
    expect(observationsIn(await backUp(second))).toEqual(observationsIn(backup));

    const moved = await new Player(await second.open('https://stake.com/')).idle();
    await rotateAndReveal(moved, lastBet);
    await second.waitForSession(waitingHash, { verdict: 'match', rounds: 3 });
    expect(await second.sessions()).toHaveLength(2);
  });
});

test.each(BROWSERS)('in %s a damaged or interrupted restore leaves the log as it was', async (name) => {
  const witness = await start(name, {});
  await restore(witness, VERSION_1.replace('0.00123456', '0.00123457'), "The backup wasn't restored.");

  const page = await openSettings(witness);
  await page.evaluate(() => {
    const { runtime } = globalThis.browser ?? chrome;
    const send = runtime.sendMessage.bind(runtime);
    runtime.sendMessage = (message, ...rest) => {
      if (message.type !== 'commit-staged') return send(message, ...rest);
      globalThis.staged = true;
      return new Promise(() => {});
    };
  });
  await pick(page, VERSION_1);
  await until(() => page.evaluate(() => globalThis.staged), 'the backup to be staged');
  await witness.restart();
  await witness.send('wake');
  expect(JSON.parse(await backUp(witness))).toMatchObject({ batches: [], siteAccess: [] });

  await restore(witness, VERSION_1);
  await witness.waitForSession(HASH, { verdict: 'mismatch', rounds: 5 });
  await witness.waitForSession(NEXT_HASH, { verdict: 'waiting', rounds: 1 });
  const { settings, siteAccess } = JSON.parse(await backUp(witness));
  expect([settings.pausedSites, siteAccess.map(({ kind }) => kind)]).toEqual([['duel'], ['mirror', 'setup']]);
});
