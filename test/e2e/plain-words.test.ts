import { describe, expect } from 'vitest';
import { FINDING_LEVELS } from '../../src/core/verdict.ts';
import { KINDS, playRigged } from '../verdicts/earned-cheats.ts';
import { BROWSERS, until } from './harness/index.mjs';
import { testAtTable } from './harness/table-test.ts';
import { countOf, expectText, onPage, press, textOf } from './ui/screen.ts';

const CODES = Object.keys(FINDING_LEVELS).filter((code) => code.includes('-'));
/** The working's words, a finding's code, or a figure as a float prints it. */
const JARGON = new RegExp(['digest', 'float', 'nonce', '÷', ...CODES, '\\d\\.\\d{9}'].join('|'), 'i');

describe.each(BROWSERS)('a session’s and a round’s page in %s', (browser) => {
  const test = testAtTable(browser);

  /** Opens every fold but the working, and gives the words once what the folds read is in. */
  async function unfoldedText(page): Promise<string> {
    await page.$$eval('details:not(:has(.working))', (all) => {
      for (const details of all) details.open = true;
    });
    const count = (selector: string) => countOf(page, `[data-finding] ${selector}`);
    await until(async () => (await count('.observations:has(li)')) === (await count('details')), 'the folds');
    return textOf(page);
  }

  /** The session's page has `words`. Neither it nor its first faulty round needs the working's words. */
  async function expectWords({ witness }, hash: string, words: string) {
    await onPage(witness, `log.html#/session/${hash}`, async (page) => {
      await expectText(page, words);
      await expectText(page, /Dice/, '.round-box');
      expect(await unfoldedText(page)).not.toMatch(JARGON);
      const faulty = '[data-round]:not(:has(.tone-match))';
      const isFaulty = (await countOf(page, faulty)) > 0;
      await press(page, isFaulty ? faulty : '[data-round]');
      await expectText(page, 'Payout check');
      const text = await unfoldedText(page);
      expect(text).not.toMatch(JARGON);
      if (isFaulty) expect(text).not.toContain("It matches the casino's rules");
    });
  }

  test('says that two honest dice match', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 2);
    await table.reveal();
    await table.witness.waitForSession(hash, { verdict: 'match', rounds: 2 });
    await expectWords(table, hash, '2 rounds match');
  });

  for (const kind of KINDS) {
    for (const [index, { verdict, finding, words, ...rigged }] of kind.entries()) {
      test(`tells of ${rigged.cheat}`, { tags: index > 0 ? ['release'] : [] }, async ({ table }) => {
        const hash = await playRigged(table, rigged);
        await table.witness.waitForSession(hash, { verdict, findings: finding ? [finding] : [] });
        await expectWords(table, hash, words);
      });
    }
  }
});
