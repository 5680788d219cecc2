import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from '../test/casino/player.mjs';
import { until } from '../test/e2e/harness/index.mjs';

async function changeSeed(player, clientSeed) {
  await player.openFairness();
  await player.changeSeed(clientSeed);
  await player.closeDialog();
}

async function playSession(player, isRigged) {
  for (let roll = 0; roll < 6; roll++) await player.rollDice();
  await player.playMines([0, 6, 12]);
  if (isRigged) await player.cheat('move-mine');
  do await player.playMines([7, 11, 13]);
  while (await player.page.$eval('#cheat', (select) => select.value));
}

/** Plays one honest and one rigged session, and prints what the extension makes of each. */
export async function demonstrate({ witness, casino, address, directory }) {
  const save = (page, name) => witness.screenshot(page, join(directory, `${name}.png`));
  const account = casino.account();
  const player = await new Player(await witness.open(address)).idle();
  mkdirSync(directory, { recursive: true });
  await changeSeed(player, 'my own seed');

  for (const [name, title] of Object.entries({ honest: 'Honest casino', rigged: 'A mine is moved' })) {
    const { hash } = account;
    await playSession(player, name === 'rigged');
    await save(player.page, `${name}-casino`);
    await changeSeed(player, `after the ${name} session`);
    await player.click('#history button');
    await player.closeDialog();

    const isJudged = (row) => row.hash === hash && ['match', 'mismatch'].includes(row.verdict);
    const row = await until(async () => (await witness.sessions()).find(isJudged), 'a verdict');
    const findings = row.findings.length > 0 ? `; ${row.findings.join(', ')}` : '';
    console.log(`${title}: ${row.verdict} (${row.rounds} rounds${findings})`);

    const popup = await witness.openPopup(player.page);
    await popup.setViewport({ width: 380, height: 100 });
    await save(popup, `${name}-popup`);
    await popup.close();
    const session = await witness.openPage(`log.html#/session/${hash}`);
    await session.waitForSelector('h1');
    await save(session, `${name}-session`);
    await session.close();
  }
  await save(await witness.log(), 'log');
  console.log(`\nScreenshots are in ${directory}`);
}
