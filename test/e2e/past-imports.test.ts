import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { csvOf, diceCsv, diceRows, sha256 } from '../verdicts/imported-files.ts';
import { axeViolations } from './harness/axe.mjs';
import { dropFiles, fill, press, textOf } from './harness/forms.mjs';
import { BROWSERS, shippedBuild, until } from './harness/index.mjs';
import { countSaved } from './harness/stored.mjs';
import { testAtTable } from './harness/table-test.ts';

const SEED = sha256('a server seed');
const HASH = sha256(SEED);

describe.each(BROWSERS)('what an import stores in %s', (browser) => {
  const test = testAtTable(browser);

  const hashesOf = async (witness) => (await witness.sessions()).map(({ hash }) => hash);
  const gone = (page, selector) => until(async () => (await page.$(selector)) === null, `${selector} to go`);
  const answer = (page, values) =>
    fill(page, values).then(() => press(page, '[data-question] [type="submit"]'));
  async function expectMatching(witness, hash, rounds) {
    const page = await witness.openPage(`log.html#/session/${hash}`);
    await until(async () => (await page.$$('[data-round]')).length === rounds, `${rounds} rounds`);
    await until(
      async () => /results? match/i.test(await textOf(page, '.notice.large')),
      'the results to match',
    );
    await page.close();
  }

  test('a mistyped seed is corrected, and the import is replaced and undone', async ({
    table: { witness },
  }) => {
    const page = await witness.openPage('log.html#/import');
    await dropFiles(page, {
      'rolls.csv': diceCsv({ seed: SEED, from: 1, to: 10, shows: 'none', showsClientSeed: false }),
    });
    await answer(page, { clientSeed: 'mien' });
    await answer(page, { serverSeed: SEED.slice(1) });
    expect(await textOf(page, '.tone-warning')).toMatch(/typed seeds don't give these results/);
    await textOf(page, '[name="corrected-clientSeed"]');
    await textOf(page, '[data-import]');
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, { 'corrected-serverSeed': SEED });
    await press(page, '[data-action="correct-seed"]');
    await witness.waitForSession(HASH, { verdict: 'warning', rounds: 10, findings: ['typed-seed'] });

    const session = await witness.openPage(`log.html#/session/${HASH}`);
    await textOf(session, '[name="corrected-clientSeed"]');
    await fill(session, { 'corrected-clientSeed': 'mine' });
    await press(session, '[data-action="correct-seed"]');
    await gone(session, '[data-action="correct-seed"]');
    await expectMatching(witness, HASH, 10);
    expect(await hashesOf(witness)).toEqual([HASH]);

    await page.bringToFront();
    await press(page, '[data-action="replace-import"]');
    await dropFiles(page, { 'other.csv': diceCsv({ seed: 'other', from: 1, to: 3 }) });
    await witness.waitForSession(sha256('other'), { rounds: 3 });
    await until(async () => /other\.csv/.test(await textOf(page, '[data-import]')), 'the new import');
    expect([await hashesOf(witness), (await page.$$('[data-import]')).length]).toEqual([
      [sha256('other')],
      1,
    ]);

    await press(page, '[data-action="undo-import"]');
    await press(page, '[data-action="confirm"]');
    await gone(page, '[data-import]');
    expect(await countSaved(witness)).toBe(0);
  });

  test('a column in doubt stops the import, and any other answer replaces it', async ({
    table: { witness },
  }) => {
    const rows = diceRows({ seed: SEED, from: 1, to: 6 });
    const text = csvOf(
      rows.map((row) => ({ Time: '3/4/2026 14:01', ...row, Result: 1.98, Wurf: row.Result, Einsatz: 2 })),
    );
    const page = await witness.openPage('log.html#/import');
    await dropFiles(page, { 'my bets.csv': text });
    expect(await textOf(page, '[data-question="columns"]')).toMatch(
      /match only if “Wurf” is read as “Result”/,
    );
    expect([await countSaved(witness), await axeViolations(page)]).toEqual([0, []]);
    await answer(page, {});
    await textOf(page, '[data-question="dateOrder"]');
    await press(page, '[data-action="day-first"]');
    await textOf(page, '[data-action="day-first"][aria-pressed="true"]');
    await fill(page, { 'column-9': 'amount' });
    await press(page, '[data-action="use-columns"]');
    await gone(page, '[data-action="use-columns"]');
    await textOf(page, '[data-imported="6"]');
    await expectMatching(witness, HASH, 6);
    const session = await witness.openPage(`log.html#/session/${HASH}`);
    await textOf(session, '[data-round]');
    expect(await textOf(session, 'main')).toMatch(/Apr 3, 2026|3 Apr 2026/);
    expect(await witness.send('list-imports', {})).toHaveLength(1);
  });

  test('the offline check asks for each pair, counts a file once, and lets a slip be typed again', async ({
    table,
  }) => {
    const pairs = ['a', 'b'].flatMap((seed) =>
      diceRows({ seed, from: 1, to: 4, clientSeed: `with ${seed}`, showsClientSeed: false }),
    );
    const page = await table.witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);
    await dropFiles(page, { 'rolls.csv': csvOf(pairs), 'rolls (1).csv': csvOf(pairs) });
    async function answerBoth(second: string) {
      for (const [line, clientSeed] of [
        [1, 'with a'],
        [6, second],
      ]) {
        await until(
          async () => (await textOf(page, '[data-question]')).includes(`Line ${line}:`),
          `line ${line}`,
        );
        await page.type('[data-question] input', clientSeed);
        await press(page, '[data-question] [type="submit"]');
      }
    }
    await answerBoth('with c');
    await textOf(page, '.verifier-files [data-verdict="incomplete"][data-findings^="typed-seed"]');
    await press(page, '[data-action="correct-seed"]');
    await answerBoth('with b');
    expect(await textOf(page, '.verifier-files [data-verdict="match"]')).toMatch(/All 8 /);
  });
});
