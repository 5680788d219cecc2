import { spawnSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ARCHIVE, CSV, EXAMPLE } from '../formats/saved-files.ts';
import { axeViolations } from './harness/axe.mjs';
import { dropFiles, fill, pasteInto, press, textOf } from './harness/forms.mjs';
import { BROWSERS, launch, shippedBuild, until } from './harness/index.mjs';

const DIALOG = `Server Seed\n${EXAMPLE.seed}\nServer Seed (Hashed)\n${EXAMPLE.hash}\nClient Seed\n${EXAMPLE.client}\nNonce\n3`;

/** Dice by node:crypto, from Stake's message `client seed:8:0` or a longer one. */
function rollsOf(count: number, ending = ''): string[] {
  const digestAt = (nonce) =>
    createHmac('sha256', 'server seed').update(`client seed:${nonce}:0${ending}`).digest();
  const rollAt = (nonce) => Math.floor((digestAt(nonce).readUInt32BE() / 2 ** 32) * 10_001) / 100;
  return Array.from({ length: count }, (_, nonce) => rollAt(nonce).toFixed(2));
}
const DICE = { game: 'dice', serverSeed: 'server seed', clientSeed: 'client seed', nonce: '0' };

const fieldText = (page, name) => page.$eval(`[name="${name}"]`, ({ value }) => value);
const isRed = async (page) => (await page.$('.verifier .tone-mismatch')) !== null;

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

  test('takes a second paste in place of the first, and says what it read', async () => {
    const page = await witness.openPage('verifier.html');
    async function paste(text: string) {
      await pasteInto(page, '[name="pasted"]', text);
      await until(async () => (await fieldText(page, 'pasted')) === text, 'the paste alone');
      return [await statusOf(page), await textOf(page, '.verifier-paste small')];
    }
    expect(await paste(`${DIALOG}\nMines: 19, 13, 18`)).toEqual([
      'match',
      expect.stringMatching(/^Read: Mines.*nonce.3/),
    ]);
    expect(await paste(DIALOG.replace(EXAMPLE.seed, 'c'.repeat(64)))).toEqual([
      'seed-mismatch',
      expect.stringMatching(/cccccc/),
    ]);
    expect([await fieldText(page, 'shown'), await isRed(page)]).toEqual(['', false]);
    expect(await paste(EXAMPLE.seed)).toEqual(['dealt', expect.stringMatching(/^Added/)]);

    await paste('(https://stake.com/provably-fair/calculation?game=zoo&amp;serverSeed=s&amp;clientSeed=c).');
    expect(await textOf(page, '[data-status="unknown-game"]')).toMatch(/can't check Zoo at Stake/);
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, { game: 'dice', nonce: '1' });
    expect(await statusOf(page)).toBe('dealt');
  });

  test('searches for the method when a scheme that was only tried fails', async () => {
    const page = await openOffline();
    const rolls = rollsOf(6, ':0');
    await fill(page, { site: 'float-stream', ...DICE, shown: rolls[0] });
    expect(await textOf(page, '[data-search="too-few"]')).toMatch(/about [2-5] more rounds/);
    await fill(page, { lastNonce: '5', shownLines: rolls.join('\n') });
    expect(await textOf(page, '[data-search="found"]')).toMatch(/6 of the 6.*nonce.:(0|.cursor.):/s);
    expect(await textOf(page, '.verifier-answer')).toMatch(/may not be the casino's method/);
    expect([await isRed(page), await axeViolations(page)]).toEqual([false, []]);
  });

  test('searches a range, jumps to a mismatch and keeps it all through a reload', async () => {
    const page = await openOffline();
    const rolls = rollsOf(200).with(150, '12.34');
    await fill(page, { ...DICE, lastNonce: '199', shownLines: rolls.toReversed().join('\n') });
    expect(await textOf(page, '[data-cause="newest-first"]')).toMatch(/newest first/);
    expect(await isRed(page)).toBe(false);
    await press(page, '[data-action="correct"]');
    expect(await textOf(page, '.notice-title')).toBe("1 of 200 rounds doesn't match");

    await fill(page, { sought: '56.2' });
    expect(await textOf(page, '.verifier-rounds tbody')).toMatch(/^856\.2056\.20Match\w*$/);
    await press(page, '[data-action="next-mismatch"]');
    const isInView = (row) => {
      const { x, y, height } = row.getBoundingClientRect();
      return row.contains(document.elementFromPoint(x + 5, y + height / 2));
    };
    await until(() => page.$eval('[data-nonce="150"][aria-current]', isInView), 'the mismatch in view');
    expect(await textOf(page, '.working')).toMatch(/client seed:150:0/);
    expect(await axeViolations(page)).toEqual([]);

    await page.setViewport({ width: 360, height: 640 });
    const hiddenWidth = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
    expect(await page.$eval('.verifier-range .table-scroll', hiddenWidth)).toBe(0);

    await page.reload();
    expect(await textOf(page, '.notice-title')).toBe("1 of 200 rounds doesn't match");
    expect(page.url()).toMatch(/verifier\.html$/);
    await press(page, '[data-action="clear"]');
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/server seed|12\.34/);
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
    expect([await fieldText(page, 'nonce'), await fieldText(page, 'lastNonce')]).toEqual(['0', '2']);
  });

  test("works as one file, at a phone's width", async () => {
    const page = await openOffline();
    await page.setViewport({ width: 360, height: 640 });
    await press(page, '[data-action="example"]');
    expect(await statusOf(page)).toBe('match');
    expect(await textOf(page, '.verifier-bar')).toMatch(/This round matches/);
    expect(await page.$eval('.verifier-bar', (bar) => bar.getBoundingClientRect().bottom)).toBe(640);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, '.verifier-bar');
    await until(async () => (await page.$('.verifier-bar')) === null, 'the answer in view');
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
