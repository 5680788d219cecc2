import { afterAll, beforeAll, expect, test } from 'vitest';
import { Player } from '../casino/player.mjs';
import { startFormDice } from '../casino/unlisted/form-dice.ts';
import { launch, until } from './harness/index.mjs';
import { confirm, openOffer, play, press, pressToAsk, turnOn } from './harness/setup.mjs';
import { stakeHosts, Table } from './harness/table.mjs';

const MIRROR = 'mirror.test';
/** The extension has no access to it, and it shows the mirror in a frame. */
const PORTAL = 'portal.test';

let witness: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  witness = await launch('chromium', {
    sites: { ...stakeHosts(), [MIRROR]: undefined, [PORTAL]: undefined },
  });
});
afterAll(() => witness.close());

/** Runs `work(tabId)` in the log's page, for the tab that shows `page`. */
async function forTab(page, work) {
  const tab = `chrome.tabs.query({}).then((tabs) => tabs.find(({ url }) => url === '${page.url()}').id)`;
  return (await witness.log()).evaluate(`${tab}.then(${work})`);
}

const toolbarOf = (page) => forTab(page, (tabId) => chrome.action.getTitle({ tabId }));

/** How many of a tab's frames have a recorder. */
const recordersIn = (page) =>
  forTab(page, async (tabId) => {
    const func = () => globalThis.isRecorderAlive?.();
    const frames = await chrome.scripting.executeScript({ target: { tabId, allFrames: true }, func });
    return frames.filter(({ result }) => result).length;
  });

/** For each frame that has recorded, whether it has a recorder. Only its id reaches the one in the portal. */
const recordersInFrames = async () =>
  (await witness.log()).evaluate(async () => {
    const { recordedFrames } = await chrome.storage.local.get('recordedFrames');
    const func = () => globalThis.isRecorderAlive?.();
    const ask = ({ tabId, frameId }) =>
      chrome.scripting.executeScript({ target: { tabId, frameIds: [frameId] }, func });
    return (await Promise.all(recordedFrames.map(ask))).map(([{ result }]) => result);
  });

test('after an update, open tabs and their frames record again with no reload and no gap', async () => {
  const table = new Table(witness);
  witness.sites[MIRROR] = table.casino;
  const hash = await table.begin();
  const mirror = await table.sit({ host: MIRROR });
  const offer = await openOffer(witness, mirror.page);
  await press(offer, 'mirror');
  await pressToAsk(witness, offer, 'add-mirror');
  await expect.poll(() => toolbarOf(mirror.page)).toMatch(/reload this tab/);
  const untapped = mirror.page;
  await untapped.evaluate(() => history.replaceState(null, '', '#never-reloaded'));
  const tapped = await table.sit({ host: MIRROR });

  const casino = await startFormDice();
  const unlisted = await witness.open(`http://localhost:${casino.port}/`);
  await confirm(await turnOn(witness, unlisted));
  await unlisted.evaluate(() =>
    document.body.append(Object.assign(document.createElement('iframe'), { src: '/' })),
  );
  const frame = await until(() => unlisted.frames()[1], 'the frame');
  await frame.waitForSelector('body:not([data-done="0"]) #bet');
  witness.sites[PORTAL] =
    `<iframe src="https://${MIRROR}/casino/games/mines?player=${table.account.name}"></iframe>`;
  const portal = await witness.open(`https://${PORTAL}/`);
  const framed = await new Player(portal.frames()[1]).idle();

  const playEverywhere = async (rounds: number) => {
    await table.player.betMany('dice', 2);
    await tapped.betMany('dice', 1);
    await framed.betMany('dice', 1);
    await play(unlisted, 'bet');
    await frame.$eval('#bet', (button) => button.click());
    return [
      await witness.waitForSession(hash, { rounds: 2 * rounds }),
      await witness.waitForSession(casino.house.hash, { rounds }),
    ];
  };
  await playEverywhere(2);
  await witness.install();
  const pages = [table.player.page, tapped.page, unlisted, untapped];
  await expect.poll(() => Promise.all(pages.map(recordersIn))).toEqual([1, 1, 2, 0]);
  await expect.poll(recordersInFrames).toEqual([true, true]);
  const rows = await playEverywhere(4);
  await casino.close();
  expect(rows.flatMap(({ findings }) => findings)).not.toContain('recording-interrupted');
  await expect.poll(() => toolbarOf(tapped.page)).toMatch(/: recording/);
  await expect.poll(() => toolbarOf(untapped)).toMatch(/reload this tab/);
  await table.reveal();
  await witness.waitForSession(hash, { verdict: 'match', rounds: 8 });
});
