import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeCsv } from '../../src/formats/csv-writer.ts';
import { readInput } from '../../src/formats/read-input.ts';
import { command } from '../cli/command.ts';
import { collect, disclosed, textOf } from './exported.ts';
import { HASH, NEXT_HASH, playedFacts, roll, SEED, sessionFile, sha256 } from './sample-session.ts';

const csvOf = async (facts, hidden?) => textOf(writeCsv(await disclosed(sessionFile(facts), hidden)));
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('each round is a row with its seeds, its assigned nonce and its verdict', async () => {
  const csv = await csvOf(playedFacts({ altered: (nonce) => nonce === 3 }));
  expect(csv).toMatch(/^\uFEFFTime,Site,Game,Stake,Payout,Net,Verdict,Owed,.*\r\n/);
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

const LIVE_SEED = [
  { kind: 'pair', hash: NEXT_HASH, nextHash: sha256('live') },
  { kind: 'reveal', hash: sha256('live'), serverSeed: 'live' },
];

test.each([
  ['is paid short', { payout: '0.00239504' }, 'mismatch', false],
  ['is paid short, after a seed that the export drops', { payout: '0.00239504' }, 'mismatch', true],
  ['was sent with another stake', { sent: { game: 'dice', params: {}, amount: '5' } }, 'unchecked', false],
])('with amounts hidden, a win that %s is no match', async (_, change, verdict, hasLiveSeed) => {
  const facts = [...playedFacts({ rounds: 12 })];
  const wrong = facts
    .filter(({ kind }) => kind === 'round')
    .findIndex(({ multiplier }) => multiplier === '2');
  Object.assign(
    facts.find(({ multiplier }) => multiplier === '2'),
    change,
  );
  const played = hasLiveSeed ? [LIVE_SEED[1], ...facts, LIVE_SEED[0]] : facts;
  const hidden = { amounts: true, betIds: true };
  expect((await disclosed(sessionFile(played), hidden)).redacted.liveSeeds).toBe(hasLiveSeed);
  const csv = await csvOf(played, hidden);
  expect(rowsOf(csv).map((row) => row.Verdict)).toEqual(Array(12).fill('match').with(wrong, verdict));
  expect(rowsOf(csv)[wrong]).toMatchObject({ Stake: '', Payout: '', Net: '', Owed: '' });
  expect(csv).not.toMatch(/0\.00[12]/);
});

async function readBack(facts) {
  const { rounds } = await readInput(writeCsv(await disclosed(sessionFile(facts))));
  return (await collect(rounds)).flat();
}

test.each([
  ['mines', { mines: 3, picks: [4, 0] }, { mines: [19, 13, 0], safe: [4], hit: [0] }],
  ['mines', { mines: 1, picks: [7] }, { safe: [7] }],
  ['limbo', { target: 1.125 }, { result: 1.375 }],
  ['keno', { picks: [1, 40], risk: 'classic' }, { drawn: [1, 2, 3, 4, 5, 6, 7, 8, 9, 40] }],
  ['plinko', { rows: 8, risk: 'low' }, { path: 'LRLRLRLR' }],
  ['plinko', { rows: 8, risk: 'low' }, { slot: 0 }],
  ['wheel', { segments: 10, risk: 'low' }, { segment: 0 }],
  ['roulette', {}, { pocket: 0 }],
  ['hilo', {}, { cards: [51] }],
  ['blackjack', {}, { hands: [[1, 2, 3], [4]] }],
  [
    'tower',
    { difficulty: 'easy', picks: [0] },
    {
      rows: [
        [0, 1, 2],
        [1, 2, 3],
      ],
    },
  ],
  ['dice', { lower: 10, upper: 20.5, inverted: true, edge: 1 }, { roll: 0 }],
])('the import reads back %s %j', async (game, params, outcome) => {
  const play = { id: '123456789012345678901', game, params, outcome, amount: '1.125', steps: ['1.125', '2'] };
  const rounds = await readBack([...playedFacts({ rounds: 1 })].with(1, { kind: 'round', ...play }));
  expect(rounds).toMatchObject([{ ...play, site: 'stake', serverSeed: SEED, serverSeedHash: HASH }]);
});

test('the import reads back any client seed exactly', async () => {
  const awkward = [
    '560225123456789012345678901234',
    '12e34',
    '007',
    "'=1",
    '-',
    'null',
    ' a ',
    'a ',
    '"a"',
    'ключ',
  ];
  const seeds = fc.string({ unit: fc.constantFrom(...`'"=+-@ ,;\t1e.aN/é`), minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(seeds, async (clientSeed) => {
    expect(await readBack(playedFacts({ rounds: 1, clientSeed }))).toMatchObject([{ clientSeed, nonce: 1 }]);
  });
  await fc.assert(property, { seed: 7, numRuns: 300, examples: awkward.map((seed) => [seed]) });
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
      .flatMap(({ Net, ...texts }) => Object.values(texts))
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(csv.split(/[;\n]/).filter((cell) => /^"*[=+\-@]/.test(cell))).toEqual([]);
});

test.each([
  [true, 'mismatch'],
  [false, 'unchecked'],
])('a set-up site reads back with its verdicts, recomputed (published: %s)', async (published, altered) => {
  const scheme = { kind: 'scheme', method: { published, like: 'float-stream' } };
  const file = sessionFile([scheme, ...playedFacts({ altered: (nonce) => nonce === 3 })]);
  const csv = await textOf(writeCsv(await disclosed({ ...file, site: 'casino.example' })));
  const verdicts = async (text) =>
    (await command(['verify', '-', '--json'], text)).json().rounds.map(({ verdict }) => verdict);
  const written = ['match', 'match', altered, 'match', 'match'];
  expect(rowsOf(csv).map((row) => row.Verdict)).toEqual(written);
  expect(await verdicts(csv)).toEqual(written);
  expect(await verdicts(csv.replace(`,${altered},`, ',match,'))).toEqual(written.with(2, 'mismatch'));
});
