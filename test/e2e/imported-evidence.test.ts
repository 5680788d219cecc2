import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from './harness/index.mjs';
import { press, waitFor } from './harness/setup.mjs';
import { shippedBuild } from './harness/shipped-build.mjs';

const FILE = fileURLToPath(new URL('../formats/fixtures/evidence-v1.json', import.meta.url));
const { hash } = JSON.parse(readFileSync(FILE, 'utf8')).session;

let witness: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  witness = await launch('chromium');
});
afterAll(() => witness.close());

function expectLabelled(text: string) {
  expect(text).toMatch(/someone's unsigned record.*stake\.com/is);
  expect(text).not.toMatch(/\bwe (\S+ )?(saw|see|seen)\b|\b(my|your) own record\b/i);
}

async function textOf(page, selector: string) {
  await waitFor(page, selector);
  return page.evaluate(() => document.body.textContent);
}

async function choose(page) {
  await (await page.waitForSelector('input[type="file"]')).uploadFile(FILE);
  return page;
}

test("an evidence file is someone's unsigned record wherever it is shown", async () => {
  await waitFor(await choose(await witness.openPage('log.html#/import')), '[data-imported]');
  await witness.waitForSession(hash, { verdict: 'mismatch' });
  for (const [path, drawn] of [
    ['popup.html', '.recent'],
    ['log.html', '[data-session][data-source="evidence"]'],
    [`log.html#/session/${hash}`, '[data-check="timing"]'],
    [`log.html#/session/${hash}/round/2`, '.facts'],
  ]) {
    expectLabelled(await textOf(await witness.openPage(path), drawn));
  }

  const panel = await witness.openPage(`log.html#/report/${hash}`);
  const report = await witness.download(() => press(panel, 'export-report'));
  expectLabelled(await panel.$eval('textarea', (letter) => letter.value));
  const saved = await witness.open(pathToFileURL(report).href);
  expectLabelled(await saved.$eval('main', (main) => main.textContent));

  const verifier = await witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);
  expectLabelled(await waitFor(await choose(verifier), '.import-status:has([data-verdict])'));
  const command = [join(await shippedBuild(), 'cli.js'), 'verify', FILE];
  expectLabelled(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout);
});
