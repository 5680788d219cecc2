import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { buildPractice } from '../casino/practice-build.mjs';
import { textOf } from './harness/forms.mjs';
import { BROWSERS, launch, scratchDirectory } from './harness/index.mjs';
import { onPage, waitFor } from './ui/screen.ts';
import { diceSession, stock } from './ui/stock.mjs';

const [browser] = BROWSERS;
const build = scratchDirectory();
const CASINOS = Object.values(SITE_RULES)
  .filter(({ id }) => !id.endsWith('-stream'))
  .map(({ name }) => name);
/** As whole words, since "Staked" names no casino. */
const namesIn = (text: string) => CASINOS.filter((name) => new RegExp(`\\b${name}\\b`).test(text));

let witness: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  await buildPractice(build);
  witness = await launch(browser, { build });
});
afterAll(() => witness?.close());

test('no message of the practice build names a real casino', () => {
  const messages = JSON.parse(readFileSync(join(build, browser, '_locales/en/messages.json'), 'utf8'));
  expect(Object.keys(messages).filter((key) => namesIn(messages[key].message).length > 0)).toEqual([]);
});

test('no screen of the practice build names a real casino', async () => {
  const rigged = diceSession('rigged', { altered: [1] });
  const unlisted = diceSession('unlisted', { site: 'casino.test' });
  await stock(witness, [rigged, unlisted]);
  for (const [path, loaded] of [
    ['welcome.html', '.facts'],
    ['verifier.html', '[name="site"]'],
    ['settings.html', '[data-site="casino.test"]'],
    ['log.html', '[data-session]'],
    ['log.html#/import', '.file-drop'],
    [`log.html#/report/${rigged.hash}`, '.report-preview'],
    [`log.html#/session/${unlisted.hash}`, '[name="scheme"]'],
  ]) {
    await onPage(witness, path, async (page) => {
      await waitFor(page, loaded);
      expect(namesIn(await textOf(page, 'body')), path).toEqual([]);
    });
  }
});
