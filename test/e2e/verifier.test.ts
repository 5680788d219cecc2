import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ARCHIVE, CSV, EXAMPLE } from '../formats/saved-files.ts';
import { axeViolations } from './harness/axe.mjs';
import { dropFiles, fill, press, textOf } from './harness/forms.mjs';
import { BROWSERS, launch, shippedBuild } from './harness/index.mjs';

const DIALOG = `Server Seed\n${EXAMPLE.seed}\nServer Seed (Hashed)\n${EXAMPLE.hash}\nClient Seed\n${EXAMPLE.client}\nNonce\n3`;

describe.each(BROWSERS)('the verifier in %s', (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    witness = await launch(browser);
  });
  afterAll(() => witness?.close());

  const statusOf = (page) => page.$eval('.verifier-answer', ({ dataset }) => dataset.status);
  const openOffline = async () =>
    witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);

  test('takes a pasted dialog and clicked mines, and never keeps a verdict past an edit', async () => {
    const page = await witness.openPage('verifier.html');
    await fill(page, { pasted: DIALOG });
    expect(await statusOf(page)).toBe('dealt');
    for (const [tile, status] of [
      [19, 'needs-mending'],
      [13, 'needs-mending'],
      [17, 'outcome-mismatch'],
      [17, 'needs-mending'],
      [18, 'match'],
    ]) {
      await press(page, `button[data-tile="${tile}"]`);
      expect(await statusOf(page)).toBe(status);
    }
    expect(await textOf(page, '.working')).toMatch(
      /grid-reader-01:3:0.*c95f69878de7a402.*0\.786612.*0\.554316/s,
    );
    expect(await textOf(page, '.verifier-notes')).toMatch(/No tile is safer.*1\.1364.*1\.125/s);
    expect(await axeViolations(page)).toEqual([]);

    await fill(page, { nonce: '4' });
    expect(await statusOf(page)).toBe('outcome-mismatch');
    expect(await textOf(page, '[data-cause="nonce-off-by-one"]')).toMatch(/bet number/);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, '[data-action="correct"]');
    expect(await statusOf(page)).toBe('match');
    await fill(page, { clientSeed: '' });
    expect(await statusOf(page)).toBe('needs-input');
  });

  test('opens filled in from its address, and shows a program that runs', async () => {
    const page = await witness.openPage(
      'verifier.html#?game=dice&serverSeed=server+seed&clientSeed=client+seed&nonce=1',
    );
    await press(page, '[name="language"][value="javascript"]');
    const input = await textOf(page, '.verifier-program pre');
    expect(spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' }).stdout).toMatch(
      /^roll: 74\.67$/m,
    );
  });

  test('gives a table for a range of nonces', async () => {
    const page = await witness.openPage('verifier.html');
    await fill(page, {
      game: 'dice',
      serverSeed: 'server seed',
      clientSeed: 'client seed',
      nonce: '0',
      lastNonce: '2',
    });
    expect(await textOf(page, '.verifier-rounds tbody')).toMatch(/38\.82.*74\.67.*53\.86/);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, '[data-nonce="2"] button');
    expect(await textOf(page, '[data-dealt]')).toBe('53.86');
  });

  test("works as one file, at a phone's width", async () => {
    const page = await openOffline();
    await page.setViewport({ width: 360, height: 640 });
    await press(page, '[data-action="example"]');
    expect(await statusOf(page)).toBe('match');
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await page.evaluate(overflow)).toBe(0);
    expect(await page.evaluate(() => performance.getEntriesByType('resource').length)).toBe(0);
  });

  test('checks dropped files offline, and opens a round that fails', async () => {
    const page = await openOffline();
    await dropFiles(page, { 'bets.csv': CSV });
    expect(await textOf(page, '.verifier-files [data-verdict="mismatch"]')).toMatch(/1 round doesn't match/);
    await press(page, '.verifier-files tbody button');
    expect([await statusOf(page), await textOf(page, '[data-dealt]')]).toEqual(['outcome-mismatch', '53.86']);

    await dropFiles(page, { 'day.json': ARCHIVE });
    await fill(page, { seeds: `another\n${EXAMPLE.seed}` });
    await press(page, '[data-action="paste-seeds"]');
    expect(await textOf(page, '.verifier-files [data-verdict="match"]')).toMatch(/one round matches/);

    await dropFiles(page, { '<b>cut.json': ARCHIVE.slice(0, 200) });
    expect(await textOf(page, '[role="alert"]')).toMatch(/<b>cut\.json: Entry 1: The file is cut off/);
    expect(await page.$('.verifier-files [data-verdict]')).toBeNull();
  });
});
