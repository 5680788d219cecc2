import { describe, expect } from 'vitest';
import { KINDS, playRigged } from '../verdicts/earned-cheats.ts';
import { BROWSERS } from './harness/index.mjs';
import { testAtTable } from './harness/table-test.ts';

describe.each(BROWSERS)('a session’s page in %s', (browser) => {
  const test = testAtTable(browser);

  async function expectWords({ witness }, hash: string, words: string) {
    const page = await witness.openPage(`log.html#/session/${hash}`);
    const shown = () =>
      [...document.querySelectorAll('h1, h2, h3, p, li')]
        .filter((element) => element.checkVisibility())
        .map((element) => element.textContent)
        .join('\n');
    await expect.poll(() => page.evaluate(shown)).toContain(words);
    await page.close();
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
