import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { ARCHIVED_MINES, CSV, EXAMPLE, enveloped } from '../formats/saved-files.ts';
import { archiveOf } from '../verdicts/imported-files.ts';
import { axeViolations } from './harness/axe.mjs';
import { dropFiles, fill, press, textOf } from './harness/forms.mjs';
import { BROWSERS, shippedBuild, until } from './harness/index.mjs';
import { countSaved, storedText } from './harness/stored.mjs';
import { expectSession, testAtTable } from './harness/table-test.ts';

const SEED_HASH = createHash('sha256').update('server seed').digest('hex');
const LATE = { verdict: 'warning', findings: ['no-prior-commitment'] };

describe.each(BROWSERS)('import in %s', (browser) => {
  const test = testAtTable(browser);

  async function drop({ witness }, files) {
    const page = await witness.openPage('log.html#/import');
    await dropFiles(page, files);
    return page;
  }

  test('archives wait for their seeds, which are pasted at once', async ({ table }) => {
    const other = {
      ...ARCHIVED_MINES,
      id: 'bet-2',
      nonce: 1,
      clientSeed: 'client seed',
      serverSeedHash: SEED_HASH,
    };
    other.stateMines = { ...other.stateMines, _mines: [18, 15, 5] };
    const files = {
      'monday.json': JSON.stringify([enveloped(ARCHIVED_MINES)]),
      'tuesday.json': JSON.stringify([other]),
    };
    const page = await drop(table, files);
    for (const hash of [EXAMPLE.hash, SEED_HASH]) await textOf(page, `[data-waiting="${hash}"]`);
    expect(await axeViolations(page)).toEqual([]);
    await fill(page, { seeds: `server seed\nnot a seed\nseed: ${EXAMPLE.seed}` });
    await press(page, '[data-action="paste-seeds"]');
    expect(await textOf(page, '.import-status:not(:empty)')).toMatch(/^2 seeds fit/);
    for (const hash of [EXAMPLE.hash, SEED_HASH]) await expectSession(table, hash, { ...LATE, rounds: 1 });
    expect(await storedText(table.witness)).not.toMatch(/203\.0\.113|the-user-id/);

    const saved = await countSaved(table.witness);
    expect(await textOf(await drop(table, files), '[data-imported]')).toMatch(/Already in your log/);
    expect(await countSaved(table.witness)).toBe(saved);
  });

  test('an archive joins a recorded session by bet id and fills its gap', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 4);
    for (let i = 0; i < 3; i++)
      table.account.bet('dice', { amount: 1, currency: 'usdt', target: 50, condition: 'above' });
    await table.player.betMany('dice', 4);
    await table.reveal();
    await expectSession(table, hash, { verdict: 'warning', rounds: 8, findings: ['nonce-gap'] });
    await drop(table, { 'day.json': archiveOf(table, hash) });
    const { findings } = await table.witness.waitForSession(hash, { rounds: 11 });
    expect(findings).not.toContain('nonce-gap');
    expect(await table.recheck(hash)).toMatchObject({ status: 0, counts: { match: 11 } });
  });

  test('asks for what a file lacks', async ({ table }) => {
    const page = await drop(table, { 'rolls.csv': 'My rolls\nNonce;Result\n1;74,67\n2;53,87\n' });
    for (const [name, value] of Object.entries({
      site: 'stake',
      game: 'dice',
      clientSeed: 'client seed',
      serverSeed: 'server seed',
    })) {
      await fill(page, { [name]: value });
      if (name === 'site') expect(await axeViolations(page)).toEqual([]);
      await press(page, '[data-question] [type="submit"]');
    }
    await table.witness.waitForSession(SEED_HASH, {
      verdict: 'mismatch',
      rounds: 2,
      findings: ['outcome-mismatch'],
    });
  });

  const longFile = (rows: number) =>
    `Site,Game,Server Seed,Client Seed,Nonce,Result\n${Array.from({ length: rows }, (_, nonce) => `stake,dice,s,c,${nonce},1\n`).join('')}`;

  test('a bad row in the last of several files leaves the log as it was', async ({ table }) => {
    const before = await storedText(table.witness);
    const page = await drop(table, {
      'good.csv': CSV,
      'bad.csv': `${longFile(30_000)}stake,dice,s,5.60225E+23,1,1\n`,
    });
    expect(await textOf(page, '[role="alert"]')).toMatch(
      /log is unchanged.*bad\.csv: Line 30002: "5\.60225E\+23"/,
    );
    expect(await storedText(table.witness)).toBe(before);
  });

  test('a cancelled import leaves the log as it was', async ({ table }) => {
    const before = await storedText(table.witness);
    const page = await drop(table, { 'long.csv': longFile(300_000) });
    await textOf(page, 'progress[value]');
    await press(page, '.progress + .row button');
    await until(async () => (await storedText(table.witness)) === before, 'the staged rounds to be dropped');
    expect(await page.$('progress, [data-imported], [role="alert"]')).toBeNull();
  });

  test('an evidence file gives the same findings in the log and offline, unless it was altered', async ({
    table,
  }) => {
    const { witness } = table;
    const hash = await table.begin();
    await table.player.betMany('dice', 3);
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 3);
    await table.reveal();
    const row = await expectSession(table, hash, { verdict: 'mismatch', findings: ['outcome-mismatch'] });
    const session = await witness.openPage(`log.html#/session/${hash}`);
    const text = readFileSync(
      await witness.download(() => press(session, '[data-action="export-json"]')),
      'utf8',
    );
    await table.leave();
    await witness.send('delete', { what: 'everything' });

    const altered = await drop(table, { 'evidence.json': text.replace('lucky Otter', 'lucky Otter!') });
    expect(await textOf(altered, '[role="alert"]')).toMatch(/altered/);
    expect(await countSaved(witness)).toBe(0);
    await textOf(await drop(table, { 'evidence.json': text }), '[data-imported]');
    expect(await witness.waitForSession(hash, row)).toEqual(row);

    const offline = await witness.open(pathToFileURL(join(await shippedBuild(), 'verifier.html')).href);
    await dropFiles(offline, { 'evidence.json': text });
    await textOf(offline, `[data-verdict="mismatch"][data-findings="${row.findings.join(' ')}"]`);
    expect(await textOf(offline, '.report-round')).toMatch(/The casino showed.*The seeds give/);
  });
});
