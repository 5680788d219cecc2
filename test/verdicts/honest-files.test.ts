import { describe, expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import {
  csv,
  diceRow,
  duckDiceNumber,
  NAMES,
  oldBitslerRoll,
  SEED_A,
  SEED_B,
  sha256,
  stakeRoll,
} from '../formats/dealt.ts';
import { read } from '../formats/saved-files.ts';
import { Rig } from '../rig/rig.ts';
import { csvOf, range } from './imported-files.ts';

const verdicts = async (text, options?) => (await read(text, options)).verdicts.join(' ');
const said = async (text) => (await read(text)).notices.map(({ message }) => message).join(' ');
const jsonLines = (rounds) => rounds.map((round) => JSON.stringify(round)).join('\n');

async function imported(...imports: string[][]) {
  const rig = await Rig.start();
  for (const texts of imports) {
    await rig.import(...texts);
    await rig.audited();
  }
  const reports = (await rig.sessions()).map(({ report }) => report);
  const total = (verdict) => reports.reduce((sum, { counts }) => sum + counts[verdict], 0);
  const counts = ['match', 'mismatch', 'waiting', 'unchecked'].map(total);
  return { counts, findings: reports.flatMap(({ findings }) => findings) };
}

describe('blank seeds below a pair', () => {
  const blank = (nonce, seed = SEED_A) => diceRow(nonce, seed).with(2, '').with(3, '');
  const table = csv(NAMES, diceRow(1), blank(2), blank(3, SEED_B), blank(4, SEED_B));

  test.for([7, 65_536])("are a later pair's from where the seed stops fitting (%i)", async (size) => {
    expect(await verdicts(table, { size })).toBe('match match waiting waiting');
    expect(await said(table)).toMatch(/may be another pair/);
  });

  test('take the seed that is supplied for that pair', async () => {
    expect(await verdicts(table, { supplied: { serverSeeds: [SEED_B] } })).toBe('match match match match');
  });

  test('hide no altered roll that a fitting one follows, in any piece of a long file', async () => {
    const rows = range(2, 400).map((nonce) => (nonce % 2 ? blank(nonce) : blank(nonce).with(5, 100)));
    expect(await verdicts(csv(NAMES, diceRow(1), ...rows), { size: 50 })).toBe(
      `${'match mismatch '.repeat(199)}match waiting`,
    );
  });
});

describe('a flat "result"', () => {
  const flat = (game, results, more = {}) =>
    jsonLines(
      results.map((result, nonce) => ({
        site: 'stake',
        game,
        serverSeed: SEED_A,
        clientSeed: 'elm',
        nonce,
        result,
        ...more,
      })),
    );

  test.for([
    ['dice', [1.98, 0, 198]],
    ['limbo', [2, 0, 0]],
    ['plinko', [1, 2, 1], { rows: 16 }],
  ])('that is the payout of %s is unchecked', async ([game, results, more]) => {
    expect(await verdicts(flat(game, results, more))).toBe('unchecked unchecked unchecked');
  });

  test('accuses beside one that fits', async () => {
    expect(await verdicts(flat('dice', [1.98, stakeRoll(SEED_A, 'elm', 1)]), { size: 7 })).toBe(
      'mismatch match',
    );
  });
});

describe('a short payout in a table', () => {
  const wins = range(1, 30)
    .map((nonce) => diceRow(nonce))
    .filter((row) => row[5] > 51);
  const paid = (...bets) =>
    csv(
      [...NAMES, 'Target', 'Condition', 'Amount', 'Payout'],
      ...bets.map((bet, at) => [...wins[at], 50.5, 'over', ...bet]),
    );

  test('is refused where every win holds its profit or its multiplier', async () => {
    await expect(read(paid([10, 10], [3, 3]))).rejects.toThrow(/the profit of every win/);
    await expect(read(paid([10, 2], [0.5, 2]))).rejects.toThrow(/the multiplier of every win/);
    expect(await verdicts(paid([10, 10], [3, 6]))).toBe('mismatch match');
  });

  test.for([
    [[10, 10], /holds the profit/],
    [[0.13, 0.25], /stake was rounded/],
    [[0.13, 0.2], /^$/],
  ])('stays a mismatch, with any likely cause: %j', async ([bet, cause]) => {
    expect([await verdicts(paid(bet)), await said(paid(bet))]).toEqual([
      'mismatch',
      expect.stringMatching(cause),
    ]);
  });
});

describe('the command and the import', () => {
  const rows = (change) => range(1, 5).map((nonce) => change(diceRow(nonce), nonce));
  const causeIn = ({ findings }) => findings.find(({ code }) => code === 'likely-cause')?.data.cause;

  test.for([
    ['copy-button', (row) => row.with(2, `${SEED_A} Copy`)],
    ['letter-case', (row) => row.with(2, SEED_A.toUpperCase())],
    ['lost-zeros', (row, nonce) => row.with(3, 77).with(5, stakeRoll(SEED_A, '0077', nonce))],
    ['may-be-hash', (row) => row.with(2, sha256(SEED_A))],
    ['rounded-results', (row) => row.with(5, row[5].toFixed(1))],
    ['rounded-results', (row) => row.with(5, Math.floor(row[5]))],
    [undefined, (row, nonce) => (nonce > 1 ? row.with(5, 1.2) : row)],
  ])('name the cause %s', async ([cause, change]) => {
    const table = csv(NAMES, ...rows(change));
    const { code, json } = await command(['verify', '-', '--json'], table);
    expect([code, causeIn(json()), causeIn(await imported([table]))]).toEqual([1, cause, cause]);
  });

  test('mend a seed whose hash proves it, and excuse no roll by that', async () => {
    const seed = `00${SEED_A.slice(2)}`;
    const written = [`${seed} Copy`, seed.toUpperCase(), seed.slice(2)];
    const honest = written.map((text, nonce) => [...diceRow(nonce, seed).with(2, text), sha256(seed)]);
    const table = csv([...NAMES, 'Server Seed Hash'], ...honest, honest[0].with(4, 9));
    expect(await verdicts(table)).toBe('match match match mismatch');
    expect((await imported([table])).counts).toEqual([3, 1, 0, 0]);
  });
});

describe('bets with a seed each count once', () => {
  const bets = (from, to, hasIds) =>
    csvOf(
      range(from, to).map((bet) => ({
        ...(hasIds && { 'Bet ID': 1000 + bet }),
        ...{ Site: 'cryptogames', Game: 'dice', 'Server Seed': `seed${bet}`, 'Client Seed': 'c', Result: 1 },
      })),
    );
  const total = async (...imports) => (await imported(...imports)).counts.reduce((a, b) => a + b);

  test.for([true, false])('where only one file has ids (the first: %s)', async (isFirst) => {
    const [one, other] = [bets(1, 5, isFirst), bets(4, 8, !isFirst)];
    expect([await total([one], [other], [one], [other]), await total([one, other])]).toEqual([8, 8]);
  });
});

test("DuckDice's row without a link waits in the log, and counts once", async () => {
  const link = (nonce) =>
    `https://codepen.io/DuckDice/pen/abdNzQE?serverSeed=${SEED_A}&clientSeed=pond&nonce=${nonce}`;
  const names = ['Hash', 'Nonce', 'Number', 'Verification link'];
  const rows = [
    ['b0', 0, 7510, ''],
    ...[2, 1, 0].map((nonce) => [`a${nonce}`, nonce, duckDiceNumber(nonce), link(nonce)]),
  ];
  expect((await imported([csv(names, ...rows)])).counts).toEqual([3, 0, 1, 0]);
  const later = csv(names, ['b1', 1, 12, ''], ...rows);
  expect((await imported([csv(names, ...rows)], [later])).counts).toEqual([3, 0, 2, 0]);
});

test.for([
  ['01/02/2026', 'mismatch'],
  ['01/02/26 14:01', 'mismatch'],
  ['01/02/2016', 'match'],
])("Bitsler's old method goes by the year of %s", async ([at, verdict]) => {
  const round = {
    site: 'bitsler',
    game: 'dice',
    serverSeed: SEED_A,
    clientSeed: 'kite',
    nonce: 1,
    roll: oldBitslerRoll(1),
  };
  expect(await verdicts(csv([...NAMES, 'Time'], [...Object.values(round), at]))).toBe(verdict);
  expect(await verdicts(JSON.stringify({ ...round, at }))).toBe(verdict);
});
