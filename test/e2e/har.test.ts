// The same play, recorded by the extension and exported by the browser's own DevTools.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { apiDice } from '../casino/unlisted/api-dice.ts';
import { secretsIn } from '../houses/har.ts';
import { openNetworkPanel } from './harness/devtools.mjs';
import { BROWSERS, launch, scratchDirectory, shippedBuild, until } from './harness/index.mjs';
import { confirm, play, turnOn } from './harness/setup.mjs';
import { storedText } from './harness/stored.mjs';
import { stakeHosts, Table } from './harness/table.mjs';

async function command(input: string, ...args: string[]) {
  const cli = join(await shippedBuild(), 'cli.js');
  return spawnSync(process.execPath, [cli, ...args], { input, encoding: 'utf8' });
}

const played = (sessions) =>
  sessions
    .filter(({ rounds }) => rounds > 0)
    .map(({ hash, verdict, rounds, findings }) => ({ hash, verdict, rounds, findings }))
    .sort((a, b) => a.hash.localeCompare(b.hash));

describe.each(BROWSERS)('a HAR that %s exported', { timeout: 240_000 }, (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  let tab;
  beforeAll(async () => {
    witness = await launch(browser, { sites: { ...stakeHosts(), ...apiDice().sites } });
  });
  afterEach(async () => {
    await tab?.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness?.close());

  /** Compares the log with the command's verdicts on the HAR, and on that HAR scrubbed. */
  async function expectSameVerdicts(exportHar, status: number): Promise<string> {
    const live = played(await witness.sessions());
    const har = await exportHar();
    const scrubbed = await command(har, 'scrub', '-');
    expect(scrubbed.stderr).toBe('');
    expect(secretsIn(scrubbed.stdout)).toEqual([]);
    for (const text of [har, scrubbed.stdout]) {
      const verified = await command(text, 'verify', '-', '--json');
      expect(played(JSON.parse(verified.stdout).sessions)).toEqual(live);
      expect(verified.status).toBe(status);
    }
    return har;
  }

  test('a listed casino, honest and then rigged, and its import', async () => {
    const table = new Table(witness, 'har');
    const player = await table.sit();
    tab = player.page;
    const exportHar = await openNetworkPanel(witness, tab);
    await player.reload();
    const honest = await table.begin();
    for (const game of ['dice', 'limbo', 'keno', 'plinko']) await player.bet(game);
    await player.playMines([3, 8, 21]);
    await player.betMany('dice', 12, { together: 4 });
    await table.reveal();
    const rigged = table.account.hash;
    await player.cheat('move-mine');
    while (table.account.switches.has('move-mine')) await player.playMines([12]);
    await player.betMany('dice', 3);
    await table.reveal();
    await witness.waitForSession(honest, { verdict: 'match', rounds: 17 });
    await witness.waitForSession(rigged, { verdict: 'mismatch', findings: ['outcome-mismatch'] });
    const live = played(await witness.sessions());
    const file = join(scratchDirectory(), 'play.har');
    writeFileSync(file, await expectSameVerdicts(exportHar, 1));

    await witness.send('delete', { what: 'everything' });
    await until(async () => (await witness.sessions()).length === 0, 'an empty log');
    const page = await witness.openPage('log.html#/import');
    await (await page.waitForSelector('input[type="file"]')).uploadFile(file);
    await expect.poll(async () => played(await witness.sessions())).toEqual(live);
    await page.close();
  });

  // Firefox exports no frames.
  test.for(browser === 'chromium' ? ['fetch', 'socket'] : ['fetch'])(
    'an unlisted casino that plays by %s on another host, honest and then rigged',
    async (transport) => {
      const { house, sites } = apiDice();
      Object.assign(witness.sites, sites);
      const host = `${transport}.casino.test`;
      tab = await witness.open(`https://${host}/`);
      const exportHar = await openNetworkPanel(witness, tab);
      await confirm(await turnOn(witness, tab));
      await tab.reload();
      await tab.waitForSelector('body:not([data-done="0"])');
      await play(tab, 'rotate');
      const honest = house.hash;
      await play(tab, 'bet', 12);
      await play(tab, 'rotate');
      const rigged = house.hash;
      await play(tab, 'bet', 3);
      house.cheat = 'alter-result';
      await play(tab, 'bet', 5);
      await play(tab, 'rotate');
      await witness.waitForSession(honest, { verdict: 'match', rounds: 12 });
      await witness.waitForSession(rigged, { verdict: 'warning', findings: ['method-disagrees'] });
      const har = await expectSameVerdicts(exportHar, 3);
      expect(secretsIn(har)).toContain('PLANTED');
      expect(secretsIn(await storedText(witness))).toEqual([]);
    },
  );
});
