import { createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CSV, EXAMPLE, read, withoutLines } from './saved-files.ts';

const HEADER = 'Site,Game,Server Seed,Client Seed,Nonce,Result';
const MINES = `stake,mines,${EXAMPLE.seed},${EXAMPLE.client},3`;
const table = (...rows: string[]) => `${[HEADER, ...rows].join('\n')}\n`;
const inHeader = (change: (header: string) => string) => CSV.replace(/.*/, change);
const inCells = (change: (cell: string) => string) => CSV.replace(/[^,\n]+/g, change);
const decimalCommas = (separator: string) => CSV.replaceAll(',', separator).replace(/(\d)\.(\d)/g, '$1,$2');

/** Stake's dice, apart from the code under test. */
function roll(clientSeed: string) {
  const word = createHmac('sha256', 'server seed').update(`${clientSeed}:1:0`).digest().readUInt32BE();
  return Math.floor((word / 2 ** 32) * 10_001) / 100;
}

it.each(
  Object.entries({
    semicolons: CSV.replaceAll(',', ';'),
    'semicolons with decimal commas': decimalCommas(';'),
    tabs: CSV.replaceAll(',', '\t'),
    'tabs with decimal commas': decimalCommas('\t'),
    'quoted decimal commas': CSV.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
    'a title with a stray quotation mark': `"My bets; seed, nonce and more,,,\nMarch\n\n${CSV}`,
    'a title that names some columns': `Server seed, client seed, and results\n,,,\n${CSV}`,
    'a sep= line': `sep=;\n${decimalCommas(';')}`,
    'rows of empty cells': CSV.replaceAll('\n', '\n,,,,\n'),
    'empty last columns': CSV.replaceAll('\n', ',,\n'),
    'full-width letters and digits': CSV.replace('stake', 'ｓｔａｋｅ').replace('74.67', '７４.６７'),
    'upper-case names': inHeader((header) => header.toUpperCase()),
    'names with underscores': inHeader((header) => header.toLowerCase().replaceAll(' ', '_')),
    'names without spaces': inHeader((header) => header.replaceAll(' ', '')),
    'sites and games as on screen': CSV.replaceAll('stake,', 'Stake,').replaceAll('dice', 'DICE'),
    'every cell quoted': inCells((cell) => `"${cell}"`),
    'padded cells': inCells((cell) => ` ${cell} `),
    'seeds kept as text by a formula': CSV.replaceAll(',client seed', ',"=""client seed"""'),
    'a list with commas': CSV.replace('19 13 18', '"[19, 13, 18]"'),
    'a last list with bare commas': CSV.replace('19 13 18', '19,13,18'),
    'a nonce in groups of digits': CSV.replace(',1234,', ',"1,234",'),
    'whole numbers with decimals': CSV.replace(',3,3,', ',3.0,3.00,'),
    'the header again': CSV.replace('stake,dice', `${CSV.split('\n')[0]}\nstake,dice`),
    'a total and a note below': `${CSV}Total,,,,,,,,1,1.28,\nExported on Monday`,
  }),
)('gives the clean result with %s', async (_, text) => {
  expect(withoutLines((await read(text)).rounds)).toEqual(withoutLines((await read(CSV)).rounds));
});

it('reads the result of every kind of game', async () => {
  const results = {
    limbo: ['"1,675.85x"', { result: 1675.85 }],
    'Hash Dice': ['3645', { roll: 3645 }],
    keno: ['1;40', { drawn: [1, 40] }],
    plinko: ['l r r', { path: 'LRR' }],
    Plinko: ['7', { slot: 7 }],
    wheel: ['5', { segment: 5 }],
    roulette: ['0', { pocket: 0 }],
    'Video Poker': ['36 38', { cards: [36, 38] }],
    'Dragon Tower': [
      '0 1 | 2 3',
      {
        rows: [
          [0, 1],
          [2, 3],
        ],
      },
    ],
    tower: [
      '"[[0,1],[2,3]]"',
      {
        rows: [
          [0, 1],
          [2, 3],
        ],
      },
    ],
    drill: ['2.94 1.77', { multipliers: [2.94, 1.77] }],
    diamonds: ['pays 2', { multiplier: 2 }],
    zoo: ['lion', undefined],
    dice: ['', undefined],
  };
  const { rounds } = await read(
    table(...Object.entries(results).map(([game, [cell]]) => `stake,${game},s,c,1,${cell}`)),
  );
  expect(rounds.map(({ outcome }) => outcome)).toEqual(Object.values(results).map(([, outcome]) => outcome));
});

it("passes over what belongs to another game, or to another site's game of the same name", async () => {
  const { rounds } = await read(
    'Site,Game,Server Seed,Client Seed,Nonce,Gems,Spins,Moves,Result\nstake,dice,s,c,1,3,4,5,\nstake,diamonds,s,c,1,red blue,4,5,\nshuffle,drill,s,c,1,,,,deep\n',
  );
  expect(rounds.map(({ params, outcome }) => [params, outcome])).toEqual([
    [{}, undefined],
    [{}, { gems: ['red', 'blue'] }],
    [{}, undefined],
  ]);
});

describe('a value that is ambiguous or destroyed', () => {
  it.each([
    ['stake,dice,server seed,5.60225E+23,1,49', /"5.60225E\+23" in the column "Client Seed" .*destroyed/],
    ['stake,dice,"5,60225E+23",c,1,49', /"Server Seed" .*destroyed/],
    ['stake,dice,server seed,#NAME?,1,49', /destroyed/],
    ['stake,dice,server seed,560224986152235000000000,1,49', /rewrote as a number/],
    ['stake,dice,server seed,12345.0,1,49', /rewrote as a number/],
    ['stake,dice,server seed,c,1.94212E+11,49', /"Nonce" was shortened/],
    ['stake,dice,server seed,c,1,12. Mai', /turned into a date/],
    ['stake,dice,server seed,c,1,Win', /not a number/],
    ['stake,dice,server seed,c,1,74,67', /7 cells under 6/],
    ['stake,limbo,server seed,c,1,"1,234"', /ambiguous. Write 1.2340 or 1234/],
    [`${MINES},19.13`, /not a list/],
    [`${MINES},3/12/2018`, /turned into a date/],
    [`${MINES},"19 13`, /quotation mark/],
  ])('is named with its row: %s', async (row, message) => {
    const reading = read(`A title\n${table('stake,"di\nce",s,c,1,1', '', row)}`);
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toMatchObject({ line: 6 });
  });

  it('is read where the rest of the file or the game settles it', async () => {
    const semicolons = HEADER.replaceAll(',', ';');
    const outcomes = async (text: string) => (await read(text)).rounds[0].outcome;
    expect(await outcomes(table('cryptogames,dice,s,c,,"24,895"'))).toEqual({ roll: 24.895 });
    expect(await outcomes(`${semicolons}\nduel;limbo;s;c;1;1,234\nduel;limbo;s;c;2;1,5\n`)).toEqual({
      result: 1.234,
    });
    await expect(read(`${semicolons}\nduel;limbo;s;c;1;1.234\nduel;limbo;s;c;2;1,5\n`)).rejects.toThrow(
      /ambiguous/,
    );
  });

  it.each(['560224986152234798766370', '560224986152235000000000', '007', '12e45', 'ends in a space '])(
    'is not suspected in the exact seed "%s"',
    async (seed) => {
      const { rounds, verdicts } = await read(table(`stake,dice,server seed,${seed},1,${roll(seed)}`));
      expect([rounds[0].clientSeed, verdicts]).toEqual([seed, ['match']]);
    },
  );

  it('hides no mismatch behind an apostrophe', async () => {
    expect((await read(table("stake,dice,server seed,'5.60225E+23,1,49"))).verdicts).toEqual(['mismatch']);
  });

  it.each([
    ['1.71', 'match', 1],
    ['1.71×', 'match', 0],
    ['1.70', 'mismatch', 0],
    ['1.66', 'mismatch', 0],
    ['0.00', 'mismatch', 0],
  ])('tells display rounding from a short payout: %s for 1.712', async (payout, verdict, notices) => {
    const checked = await read(`${HEADER},Picks,Amount,Payout\n${MINES},19 13 18,0 1 2 3,1,${payout}\n`);
    expect([checked.verdicts, checked.notices.length]).toEqual([[verdict], notices]);
  });

  it.each([
    ['0.12', 'match'],
    ['0.11', 'mismatch'],
  ])('takes a payout that is cut to the cent for rounding: %s for 0.1286', async (payout, verdict) => {
    const { verdicts } = await read(`${HEADER},Picks,Amount,Payout\n${MINES},19 13 18,0 1,0.10,${payout}\n`);
    expect(verdicts).toEqual([verdict]);
  });

  it('leaves a rounded payout unchecked, and says so once', async () => {
    const row = `${MINES},19 13 18,0 1,0.00001,1.28E-05\n`;
    const { verdicts, notices } = await read(`${HEADER},Picks,Amount,Payout\n${row}${row}`);
    expect(verdicts).toEqual(['match', 'match']);
    expect(notices).toEqual([
      { line: 2, message: expect.stringMatching(/"1.28E-05".*not checked.*1 more row\./) },
    ]);
  });
});

it('never turns a cut file into a mismatch', async () => {
  for (const file of [CSV.split('\n', 2), CSV.split('\n', 3)].map((lines) => lines.join('\n'))) {
    for (let end = 0; end < file.length; end++) {
      const verdicts = await read(file.slice(0, end)).then(
        ({ verdicts }) => verdicts,
        (error) => [error.name],
      );
      expect(
        verdicts.filter(
          (verdict) => verdict !== 'match' && verdict !== 'InputError' && verdict !== 'unchecked',
        ),
      ).toEqual([]);
    }
  }
});

it('finds an altered last row that has no line break', async () => {
  expect((await read(table(`${MINES},19 13 17`).trimEnd())).verdicts).toEqual(['mismatch']);
});

it('asks for what a file lacks, one thing at a time', async () => {
  const file = 'Nonce,Result\n1,74.67\n';
  const supplied = { serverSeeds: ['server seed'] };
  for (const [lacks, value] of [
    ['site', 'stake'],
    ['game', 'dice'],
    ['clientSeed', 'client seed'],
  ]) {
    await expect(read(file, { supplied })).rejects.toMatchObject({ lacks });
    supplied[lacks] = value;
  }
  expect((await read(file, { supplied })).verdicts).toEqual(['match']);
});

it('refuses two columns that mean the same', async () => {
  await expect(read(`${HEADER},client_seed\n`)).rejects.toThrow(
    /^Line 1: The columns "Client Seed" and "client_seed"/,
  );
});

// The round is from the tests of Seuntjie900/Gambler.Bot.Core.
it("reads DuckDice's export, whose seeds are in a link", async () => {
  const link =
    'https://codepen.io/DuckDice/pen/abdNzQE?serverSeed=fcb11e45ceaeab9d9e683552eb354797e6ef21527568332a9324112c6aacc133&clientSeed=wA4mXnm7DNOEzqR13sZOx0Vd4FfwrV&nonce=2';
  const rows = [9545, 9546].map((number) => `a1b2,2025-10-20 22:15:24 UTC,2,${number},Win,${link}\n`);
  const { rounds, verdicts } = await read(
    `Hash,Date,Nonce,Number,Result,Verification link\n${rows.join('')}`,
  );
  expect(verdicts).toEqual(['match', 'mismatch']);
  expect(rounds[0]).toMatchObject({ site: 'duckdice', id: 'a1b2', at: Date.UTC(2025, 9, 20, 22, 15, 24) });
});

it('takes the roll where Result only says who won, and names a Result that is all there is', async () => {
  const row = 'stake,dice,server seed,client seed,1,Win';
  const rolls = [roll('client seed'), roll('another')].map((shown) => `${row},${shown}\n`);
  expect((await read(`${HEADER},Roll\n${rolls.join('')}`)).verdicts).toEqual(['match', 'mismatch']);
  await expect(read(table(row))).rejects.toThrow(/"Win" in the column "Result"/);
});
