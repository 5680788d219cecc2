import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BCGAME, BCGAME_SALT, STAKE, STAKE_602154 } from '../ui/verifier/crash-rounds.ts';
import { axeViolations } from './harness/axe.mjs';
import { dropFiles, fill, press, textOf } from './harness/forms.mjs';
import { BROWSERS, launch, shippedBuild } from './harness/index.mjs';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const statusOf = (page) => page.$eval('.verifier-answer', ({ dataset }) => dataset.status);
const tonesOf = (page) =>
  page.$$eval('.verifier [data-check]', (rows) => rows.map(({ dataset }) => dataset.tone));
const walked = (page) => page.$eval('[data-walk]', ({ dataset }) => Number(dataset.done));

const bet = (seedNumber: number, cashoutAt: number, payout: number) => ({
  id: `${seedNumber}`,
  created_at: '2026-01-28T10:00:00Z',
  data: {
    ...{ type: 'crash', gameName: 'crash', id: `${seedNumber}`, seedNumber, cashoutAt, currency: 'usdt' },
    ...{ seed: '0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4' },
    ...{ amount: 1, payout, payoutMultiplier: payout, result: payout ? 'autocashout' : 'busted' },
  },
});
const ARCHIVE = JSON.stringify([bet(602_154, 2, 0), bet(602_156, 3, 3), bet(602_157, 5, 5)]);

describe.each(BROWSERS)('crash in the verifier in %s', (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    witness = await launch(browser);
  });
  afterAll(() => witness?.close());

  const openOffline = async () =>
    witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);

  test('checks a round from its address, lists those before it, and gives a program that runs', async () => {
    const page = await witness.openPage(
      `verifier.html#?site=stake&game=crash&hash=${STAKE.serverSeed}&result=1.23`,
    );
    expect(await textOf(page, '[data-check="end"][data-tone="match"]')).toMatch(/78a9757d.*game 602,161/);
    expect([await statusOf(page), await tonesOf(page)]).toEqual(['match', ['match', 'incomplete', 'match']]);
    expect(await page.$('[name="clientSeed"], [name="nonce"]')).toBeNull();
    expect(await textOf(page, '[data-part="earlier-rounds"]')).toMatch(
      /cannot be walked forwards.*602,160\s*2\.11×/s,
    );
    expect(await page.$$eval('[data-chart="crash"] rect', (bars) => bars.length)).toBe(50);
    expect(await axeViolations(page)).toEqual([]);

    await fill(page, { shown: '1.10', target: '1.2', amount: '10', payout: '0' });
    expect(await textOf(page, '.verifier-answer .tone-mismatch')).toMatch(/doesn't match.*12\.00/s);
    await press(page, '[data-round="602154"] button');
    expect(await page.$eval('[name="serverSeed"]', ({ value }) => value)).toBe(STAKE_602154);
    expect(await page.$('[data-walk]')).toBeNull();
    await press(page, '[name="language"][value="javascript"]');
    const input = await textOf(page, '.verifier-program pre');
    const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
    expect(stdout).toMatch(/^result: 1\.21$.*^end: 78a9757d/ms);
  });

  test('cancels a long walk, and resumes it where it was, also after a reload', async () => {
    const page = await openOffline();
    await fill(page, { game: 'crash', round: '9999999', serverSeed: sha256('far') });
    await expect.poll(() => walked(page)).toBeGreaterThan(0);
    await press(page, '[data-action="cancel-walk"]');
    const done = await walked(page);
    expect(await textOf(page, '[data-walk="cancelled"]')).toMatch(/Stopped after/);
    expect((await tonesOf(page))[2]).toBe('waiting');
    await press(page, '[data-action="resume-walk"]');
    await expect.poll(() => walked(page)).toBeGreaterThan(done);
    await page.reload();
    await textOf(page, '[data-walk]');
    expect(await walked(page)).toBeGreaterThan(done);

    await fill(page, { round: '10000001' });
    expect([await statusOf(page), await page.$('[data-walk]')]).toEqual(['needs-mending', null]);
    await page.close();
  });

  test("takes a pasted dialog at a phone's width, and says why Shuffle's crash is not checked", async () => {
    const page = await openOffline();
    await page.setViewport({ width: 360, height: 640 });
    await fill(page, {
      pasted: `Round ID\n${BCGAME.round}\nSalt\n${BCGAME_SALT}\nHash\n${BCGAME.serverSeed}`,
      shown: '3.49',
    });
    expect(await textOf(page, '.verifier-paste small')).toMatch(/^Read: BC\.Game, Crash, hash/);
    expect(await textOf(page, '[data-check="end"]')).toMatch(/Unknown/);
    expect(await statusOf(page)).toBe('match');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await fill(page, { site: 'shuffle' });
    expect(await textOf(page, '.verifier-answer')).toMatch(/can't check Crash at Shuffle.*no formula/s);
  });

  test('checks the crash bets of a dropped archive once it has a later hash', async () => {
    const page = await openOffline();
    await dropFiles(page, { 'day.json': ARCHIVE });
    expect(await textOf(page, '.verifier-files [data-verdict="waiting"]')).toMatch(
      /3 rounds wait for a hash/,
    );
    await fill(page, { 'later-hash': STAKE.serverSeed });
    await press(page, '[data-action="supply-hash"]');
    expect(await textOf(page, '.verifier-files [data-verdict="match"]')).toMatch(
      /All 3 rounds match.*lead to the end/s,
    );
    expect(await axeViolations(page)).toEqual([]);
  });

  test('the log takes a later hash for an imported archive, and draws its rounds', async () => {
    const page = await witness.openPage('log.html#/import');
    await dropFiles(page, { 'day.json': ARCHIVE });
    expect(await textOf(page, '[data-awaiting-hash="3"]')).toMatch(/Stake · Crash/);
    await fill(page, { 'later-hash': STAKE.serverSeed.slice(2) });
    await press(page, '[data-action="supply-hash"]');
    await expect.poll(() => textOf(page, '[data-awaiting-hash]')).toMatch(/That is no hash/);
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, { 'later-hash': STAKE.serverSeed });
    await press(page, '[data-action="supply-hash"]');
    await press(page, '[data-imported] a');
    expect(await textOf(page, '[data-check="end"][data-tone="match"]')).toMatch(/leads to the end/);
    expect(await textOf(page, 'main')).toMatch(/All 3 rounds match/);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, '[data-round="1"]');
    expect(await textOf(page, '.crash-drawing')).toMatch(/3\.96×.*Reached the cash-out at 3\.00×/);
    expect(await axeViolations(page)).toEqual([]);
  });
});
