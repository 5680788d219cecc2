import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/launch-browser.mjs';
import { createCasino } from '../casino/casino.mjs';
import { Player } from '../casino/player.mjs';
import { batchesOf, HASH, HOSTILE, playedFacts } from '../formats/sample-session.ts';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS, launch, scratchDirectory, shippedBuild, until } from './harness/index.mjs';

const SAVED = scratchDirectory();

const read = (path) => readFileSync(path, 'utf8');
const click = (page, selector) => page.$eval(selector, (element) => element.click());
const has = (page, selector) =>
  until(() => page.evaluate((s) => !!document.querySelector(s), selector), selector);
const textIn = (page, name) =>
  until(() => page.evaluate((s) => document.querySelector(s)?.value, `textarea[name="${name}"]`), name);

async function verify(input) {
  const cli = join(await shippedBuild(), 'cli.js');
  const { status, stdout, stderr } = spawnSync('node', [cli, 'verify', '-', '--json'], {
    input,
    encoding: 'utf8',
  });
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

describe.each(BROWSERS)('reporting in %s', (name) => {
  const casino = createCasino('report');
  const account = casino.account();
  let witness: Awaited<ReturnType<typeof launch>>;
  let stranger: Browser;
  let panel: Page;
  let movedBet: string;
  let row: { hash: string; findings: string[] };

  async function save(action, page = panel) {
    const button = `[data-action="${action}"]:enabled`;
    await page.bringToFront();
    await has(page, button);
    const path = await witness.download(() => click(page, button));
    // The next one may have the same name.
    const kept = join(mkdtempSync(join(SAVED, 'file-')), basename(path));
    renameSync(path, kept);
    return kept;
  }

  /** Opens a report in a browser that has no extension and can reach no host, and presses its button. */
  async function recheck(path) {
    const page = await stranger.newPage();
    await page.goto(pathToFileURL(path).href);
    await click(page, '[data-action="recheck"]');
    await has(page, '#recheck [data-verdict], #recheck [role="alert"]');
    return page;
  }

  const answerOf = (page) => page.$eval('#recheck [data-verdict]', ({ dataset }) => ({ ...dataset }));

  beforeAll(async () => {
    witness = await launch(name, { sites: { 'stake.com': casino } });
    stranger = await launchBrowser(name);
    const player = await new Player(await witness.open('https://stake.com/')).idle();
    await player.openFairness();
    await player.changeSeed(HOSTILE);
    await player.closeDialog();
    const { hash } = account;
    await player.betMany('dice', 8, { amount: 3.76543 });
    await player.cheat('move-mine');
    await player.playMines([12, 7, 3]);
    movedBet = [...account.bets.keys()].at(-1);
    await player.betMany('dice', 3);
    await player.openFairness();
    await player.changeSeed('afterwards');
    await player.closeDialog();
    await player.openBet(movedBet);
    row = await witness.waitForSession(hash, { verdict: 'mismatch', rounds: 12 });
    panel = await witness.openPage(`log.html#/report/${hash}`);
  });
  afterAll(() => Promise.all([witness?.close(), stranger?.close()]));

  test('a stranger confirms a moved mine from the saved report', async () => {
    const page = await recheck(await save('export-report'));
    expect(await answerOf(page)).toEqual({
      verdict: 'mismatch',
      findings: row.findings.join(' '),
      rounds: '12',
    });
    const round = await page.$eval('section > * > [data-round="9"]', ({ textContent }) => textContent);
    expect(round).toContain(movedBet);
    expect(round).toMatch(/\d\d:\d\d:\d\d UTC/);
    expect(await page.evaluate(() => document.querySelector('main').textContent)).toContain(HOSTILE);
    expect(await page.$$eval('b, script', (all) => all.map(({ localName }) => localName))).toEqual([
      'script',
      'script',
    ]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test('the command gives the log’s findings from the evidence file, and refuses a changed byte', async () => {
    const evidence = read(await save('export-json'));
    const { status, counts, findings } = await verify(evidence);
    expect([status, counts.match, counts.mismatch]).toEqual([1, 11, 1]);
    expect(findings.map(({ code }) => code)).toEqual(row.findings);
    const altered = await verify(evidence.replace('3.76543', '3.76542'));
    expect(altered).toMatchObject({ status: 2, stderr: expect.stringContaining('altered') });
  });

  test('the command reads the CSV back', async () => {
    const { counts } = await verify(readFileSync(await save('export-csv')));
    expect(counts).toEqual({ match: 11, mismatch: 1, waiting: 0, unchecked: 0 });
  });

  test('support gets the bet id, and the forum gets neither ids nor amounts', async () => {
    const address = await panel.$eval('[data-action="open-letter"]', (link) => link.getAttribute('href'));
    expect(await textIn(await witness.openPage(address), 'letter')).toContain(movedBet);
    expect(await panel.$('[name="support"]')).toBeNull();
    await panel.bringToFront();
    const post = await textIn(panel, 'post');
    expect(post).toContain(row.hash);
    expect(post).not.toMatch(new RegExp(`${movedBet}|USDT|scam`, 'i'));
    const picture = readFileSync(await save('export-png'));
    expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1600]);
    expect(await axeViolations(panel)).toEqual([]);
  });

  test('no file holds what is private or hidden', async () => {
    await click(panel, '[data-part="files"] [name="betIds"]');
    await click(panel, '[data-part="files"] [name="amounts"]');
    const secrets = ['secret-token', account.name, account.id, account.pair.serverSeed, '3.76543'];
    for (const action of ['export-report', 'export-json', 'export-csv']) {
      const text = read(await save(action));
      expect(text).toMatch(/hidden-[0-9a-f]{20}/);
      expect([...secrets, ...account.bets.keys()].filter((secret) => text.includes(secret))).toEqual([]);
    }
  });

  test('a large session’s report draws 100 rounds, stays small, and rechecks the evidence file', {
    tags: 'release',
  }, async () => {
    const facts = playedFacts({ rounds: 20_000, altered: (nonce) => nonce % 100 === 50 });
    const parts = [{ site: 'stake', hash: HASH, batches: [...batchesOf(facts)] }];
    await witness.send('stage', { upload: 'large', parts });
    await witness.send('commit-staged', { upload: 'large' });
    await witness.waitForSession(HASH, { verdict: 'mismatch', rounds: 20_000 });
    const large = await witness.openPage(`log.html#/report/${HASH}`);
    const report = await save('export-report', large);
    expect(statSync(report).size).toBeLessThan(5e6);

    const page = await recheck(report);
    expect(await answerOf(page)).toEqual({ verdict: 'mismatch' });
    expect(await page.$$eval('[data-round]', ({ length }) => length)).toBe(100);
    await (await page.$('input[type="file"]')).uploadFile(await save('export-json', large));
    await has(page, '#recheck [data-rounds]');
    expect(await answerOf(page)).toMatchObject({ verdict: 'mismatch', rounds: '20000' });
  });
});
