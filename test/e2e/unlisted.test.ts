import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { startFormDice } from '../casino/unlisted/form-dice.ts';
import type { UnlistedCasino } from '../casino/unlisted/house.ts';
import { startOneShotDice } from '../casino/unlisted/one-shot-dice.ts';
import { startSocketDice } from '../casino/unlisted/socket-dice.ts';
import { startStepMines } from '../casino/unlisted/step-mines.ts';
import { axeViolations } from './harness/axe.mjs';
import { BROWSERS, launch } from './harness/index.mjs';
import { confirm, play, press, proposed, turnOn, waitFor } from './harness/setup.mjs';
import { countSaved, storedText } from './harness/stored.mjs';

describe.each(BROWSERS)('unlisted casinos in %s', { timeout: 240_000 }, (browser) => {
  let witness: Awaited<ReturnType<typeof launch>>;
  let casino: UnlistedCasino;
  let tab: Page;
  beforeAll(async () => {
    witness = await launch(browser);
  });
  afterEach(async () => {
    await tab?.close();
    await casino.close();
    await witness.send('delete', { what: 'everything' });
  });
  afterAll(() => witness.close());

  async function visit(started: Promise<UnlistedCasino>) {
    casino = await started;
    tab = await witness.open(`http://localhost:${casino.port}/`);
    return casino.house;
  }

  async function setUp(shown: object) {
    const popup = await turnOn(witness, tab);
    await expect.poll(() => proposed(popup)).toEqual(shown);
    await confirm(popup);
  }

  /** Plays a session, with one result altered or the seed swapped if asked, and gives its hash. */
  async function playSession(bets: number, cheat?: 'alter-result' | 'swap-seed') {
    const { hash } = casino.house;
    await play(tab, 'bet', 3);
    casino.house.cheat = cheat;
    await play(tab, 'bet', bets - 3);
    await play(tab, 'rotate');
    return hash;
  }

  async function inSession(hash: string, act: (page) => Promise<unknown>) {
    const page = await witness.openPage(`log.html#/session/${hash}`);
    await act(page);
    await page.close();
  }

  test('form dice: nothing private is stored, the method is found, and each cheat is caught', async () => {
    const house = await visit(startFormDice());
    await play(tab, 'bet', 2);
    const popup = await turnOn(witness, tab);
    await expect
      .poll(() => proposed(popup))
      .toEqual({ hash: house.hash, clientSeed: 'lucky-otter', nonce: '2' });
    await play(tab, 'bet');
    expect(await countSaved(witness)).toBe(0);
    await tab.bringToFront();
    await confirm(popup);

    await tab.type('#name', 'annabel');
    await tab.type('#password', 'correct-horse-battery-9');
    await play(tab, 'enter');
    await play(tab, 'deposit');
    await play(tab, 'bet', 5);
    await tab.$eval('#a2', (input) => input.select());
    await tab.type('#a2', 'heron');
    await play(tab, 'bet');
    await play(tab, 'save');
    const honest = await playSession(6);
    await witness.waitForSession(honest, { verdict: 'match', rounds: 12 });
    expect(await storedText(witness)).not.toMatch(
      /correct-horse|annabel|\b(918273|73519|4111111111111111|987654)\b/,
    );
    await witness.waitForSession(await playSession(8), { verdict: 'match', rounds: 8 });
    await witness.waitForSession(await playSession(4, 'swap-seed'), {
      verdict: 'mismatch',
      findings: ['seed-mismatch'],
    });
    const altered = await playSession(10, 'alter-result');
    await witness.waitForSession(altered, { verdict: 'warning', findings: ['method-disagrees'] });
    await inSession(altered, async (page) => {
      await (await page.waitForSelector('[data-action="published"]')).click();
    });
    await witness.waitForSession(altered, { verdict: 'mismatch', findings: ['outcome-mismatch'] });
    await witness.waitForSession(honest, { verdict: 'match' });
  });

  test('a method applies by itself, holds a rigged session to it, and can be dropped and taken again', async () => {
    const house = await visit(startFormDice());
    await setUp({ hash: house.hash, clientSeed: 'lucky-otter', nonce: '0' });
    const honest = await playSession(8);
    await witness.waitForSession(honest, { verdict: 'match', rounds: 8 });
    const rigged = house.hash;
    for (let bet = 0; bet < 10; bet++) {
      house.cheat = 'alter-result';
      await play(tab, 'bet');
    }
    await play(tab, 'rotate');
    await witness.waitForSession(rigged, { verdict: 'warning', findings: ['method-disagrees'] });
    await play(tab, 'bet');
    const popup = await witness.openPopup(tab);
    await expect.poll(() => waitFor(popup, 'main')).toContain("10 earlier rounds don't fit");
    await popup.close();

    await inSession(rigged, async (page) => {
      expect(await waitFor(page, '[data-game="dice"]')).toContain('The Dice method fits 5 recorded rounds');
      expect(await axeViolations(page)).toEqual([]);
      await press(page, 'drop-method');
      expect(await waitFor(page, '[data-method="found"]')).toContain('fits all 8 rounds');
      await page.click('[data-method="found"] [name="published"]');
      await press(page, 'use-found-method');
      await waitFor(page, 'label:has([data-action="published"]:checked)');
    });
    await witness.waitForSession(honest, { verdict: 'match' });
    await witness.waitForSession(rigged, { verdict: 'mismatch', findings: ['outcome-mismatch'] });

    const letter = await witness.openPage(`log.html#/letter/localhost:${casino.port}`);
    const text = () => letter.evaluate(() => document.querySelector('[name="letter"]')?.value);
    await expect.poll(text).toContain('The Dice method fits 5 recorded rounds');
    const report = await witness.download(() => press(letter, 'export-report'));
    expect(readFileSync(report, 'utf8')).toContain('What the method rests on');
    await letter.close();
  });

  test('a secret method: the hash is judged, and the results are said to be unchecked', async () => {
    const house = await visit(startFormDice({ language: 'de', secretMethod: true }));
    await setUp({ hash: house.hash, clientSeed: 'lucky-otter', nonce: '0' });
    const hash = await playSession(8);
    await witness.waitForSession(hash, { verdict: 'incomplete', rounds: 8 });
    await inSession(hash, async (page) => {
      expect(await waitFor(page, '[data-method="none"]')).toContain("can't be checked");
      await page.click('.fold details:has([name="scheme"]) summary');
      await page.select('[name="scheme"]', 'built');
      await page.$eval('[name="message"]', (input) => input.select());
      await page.type('[name="message"]', 'house-secret/{client}:{nonce}');
      await expect.poll(() => waitFor(page, '.setup-fit')).toBe('Dice: it fits 8 of 8 rounds.');
      expect(await axeViolations(page)).toEqual([]);
      await press(page, 'use-chosen-method');
      await waitFor(page, '[data-method="in-use"]');
    });
    await witness.waitForSession(hash, { verdict: 'match' });
  });

  test('the settings add a site by its address and finish its set-up', async () => {
    const { hash } = await visit(startFormDice({ language: 'tr' }));
    const origin = `http://localhost:${casino.port}`;
    await witness.allowHost(`${origin}/*`);
    const settings = await witness.openPage('settings.html');
    await (await settings.waitForSelector('details:has([name="address"]) summary')).click();
    await settings.type('[name="address"]', 'ftp://casino');
    await settings.click('[data-action="add-site"]');
    expect(await waitFor(settings, 'form [role="alert"]')).toContain("isn't a web address");
    await settings.$eval('[name="address"]', (input) => input.select());
    await settings.type('[name="address"]', `${origin}/games`);
    await settings.click('[data-action="add-site"]');
    await press(settings, 'reload');
    await expect.poll(() => proposed(settings)).toMatchObject({ hash });
    expect(await axeViolations(settings)).toEqual([]);
    await press(settings, 'confirm-fields');
    await expect.poll(() => countSaved(witness)).toBeGreaterThan(0);
    await settings.close();
    await witness.waitForSession(await playSession(8), { verdict: 'match', rounds: 8 });
  });

  // test/verdicts/unlisted-pages.test.ts has the verdicts of the tests that wait for a release.
  test('step mines: a reference scheme that the site publishes catches a moved mine', {
    tags: 'release',
  }, async () => {
    const house = await visit(startStepMines());
    await setUp({ hash: house.hash, clientSeed: 'lucky-otter', nonce: '0' });
    const honest = await playSession(6);
    await witness.waitForSession(honest, { verdict: 'match', rounds: 6 });
    await inSession(honest, async (page) => {
      expect(await waitFor(page, '[data-method="in-use"]')).toContain('The Mines method fits');
      await page.$eval('.fold:has([name="scheme"])', (fold) => fold.setAttribute('open', ''));
      expect(await axeViolations(page)).toEqual([]);
      await page.click('.fold details:has([name="scheme"]) summary');
      await page.select('[name="scheme"]', 'float-stream');
      await page.click('details [name="published"]');
      await press(page, 'use-chosen-method');
      await waitFor(page, 'label:has([data-action="published"]:checked)');
    });
    await witness.waitForSession(honest, { verdict: 'match' });
    await witness.waitForSession(await playSession(8, 'alter-result'), {
      verdict: 'mismatch',
      findings: ['outcome-mismatch'],
    });
    await witness.waitForSession(await playSession(3, 'swap-seed'), {
      verdict: 'mismatch',
      findings: ['seed-mismatch'],
    });
  });

  test('socket dice: the player points at the fields, and the seed is found on another page', async () => {
    const house = await visit(startSocketDice());
    const popup = await turnOn(witness, tab);
    expect(await proposed(popup)).toEqual({});
    const point = async (field: string) => {
      await press(popup, `[data-field="${field}"] button`);
      await tab.waitForSelector('[popover]');
    };
    await point('hash');
    await tab.click('#bet');
    await tab.click('#fingerprint');
    await expect.poll(() => proposed(popup)).toEqual({ hash: house.hash });
    expect(house.bets).toBe(0);
    await tab.waitForSelector('[popover]', { hidden: true });
    await point('clientSeed');
    await tab.keyboard.press('ArrowUp');
    await tab.keyboard.press('Enter');
    await expect.poll(() => proposed(popup)).toEqual({ hash: house.hash, clientSeed: 'lucky-otter' });
    await confirm(popup);
    await tab.waitForSelector('[popover]', { hidden: true });

    const playAndReveal = async (cheat?: 'alter-result') => {
      const hash = await playSession(10, cheat);
      await witness.waitForSession(hash, { verdict: 'waiting', rounds: 10 });
      const archive = await witness.open(`http://localhost:${casino.port}/archive`);
      await witness.waitForSession(hash, { verdict: cheat ? 'warning' : 'match' });
      await archive.close();
      return hash;
    };
    await playAndReveal();
    await witness.waitForSession(await playAndReveal('alter-result'), { findings: ['method-disagrees'] });
  });

  test('one-shot dice: each bet has its own seed, and together they give the method', {
    tags: 'release',
  }, async () => {
    const house = await visit(startOneShotDice());
    await setUp({ hash: house.hash, clientSeed: 'lucky-otter' });
    const bet = async (cheat?: 'alter-result' | 'swap-seed') => {
      const { hash } = Object.assign(house, { cheat });
      await play(tab, 'bet');
      return hash;
    };
    const first = await bet();
    await play(tab, 'bet', 23);
    await witness.waitForSession(first, { verdict: 'match', rounds: 1 });
    await witness.waitForSession(await bet(), { verdict: 'match' });
    await witness.waitForSession(await bet('swap-seed'), {
      verdict: 'mismatch',
      findings: ['seed-mismatch'],
    });
    await witness.waitForSession(await bet('alter-result'), { verdict: 'warning' });
  });
});
