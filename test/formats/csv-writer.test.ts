import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeCsv } from '../../src/formats/csv-writer.ts';
import { disclosed, textOf } from './exported.ts';
import { HASH, playedFacts, roll, SEED, sessionFile } from './sample-session.ts';

const csvOf = async (facts) => textOf(writeCsv(await disclosed(sessionFile(facts))));
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('each round is a row with its seeds, its assigned nonce and its verdict', async () => {
  const csv = await csvOf(playedFacts({ altered: (nonce) => nonce === 3 }));
  expect(csv).toMatch(/^\uFEFFSite,Game,.*\r\n/);
  expect(rowsOf(csv).map((row) => row.Verdict)).toEqual(['match', 'match', 'mismatch', 'match', 'match']);
  expect(rowsOf(csv)[1]).toMatchObject({
    Site: 'stake',
    'Bet ID': 'bet-7000002',
    Time: '2026-03-01T12:00:10.000Z',
    'Server Seed': SEED,
    'Server Seed Hash': HASH,
    Nonce: '2',
    Result: String(roll('lucky', 2)),
    Target: '50.5',
  });
});

test('no text from a page starts a formula', async () => {
  const hostile = {
    kind: 'round',
    id: '=1+1',
    game: '@x',
    params: { risk: '-1', label: 'a;=1' },
    currency: '+1',
  };
  const csv = await csvOf([...playedFacts({ clientSeed: '=HYPERLINK("x")' })].toSpliced(2, 0, hostile));
  expect(
    rowsOf(csv)
      .flatMap(Object.values)
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(csv).toContain('"a;=1"');
});
