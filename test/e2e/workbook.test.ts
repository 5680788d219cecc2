import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { diceRow, NAMES, SEED_A, sha256 } from '../formats/dealt.ts';
import { workbook } from '../formats/xlsx.ts';
import { textOf } from './harness/forms.mjs';
import { BROWSERS, scratchDirectory, shippedBuild } from './harness/index.mjs';
import { testAtTable } from './harness/table-test.ts';

describe.each(BROWSERS)('a workbook in %s', (browser) => {
  const test = testAtTable(browser);

  // From 512 kB a zip library starts a worker, which the pages' security policy forbids.
  test('is checked offline, also a long one', async ({ table: { witness } }) => {
    const path = join(scratchDirectory(), 'bets.xlsx');
    writeFileSync(
      path,
      await workbook({ Bets: [NAMES, ...Array.from({ length: 2000 }, (_, nonce) => diceRow(nonce))] }),
    );
    const page = await witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);
    await (await page.waitForSelector('input[type="file"]')).uploadFile(path);
    expect(await textOf(page, '.import-status:has([data-verdict])')).toMatch(/2,000/);
  });

  test('is imported', async ({ table: { witness } }) => {
    const path = join(scratchDirectory(), 'bets.xlsx');
    writeFileSync(path, await workbook({ Chart: null, Bets: [NAMES, diceRow(1), diceRow(2).with(5, 1.23)] }));
    const page = await witness.openPage('log.html#/import');
    await (await page.waitForSelector('input[type="file"]')).uploadFile(path);
    await witness.waitForSession(sha256(SEED_A), { verdict: 'mismatch', rounds: 2 });
  });
});
