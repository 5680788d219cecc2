import { describe, expect, it } from 'vitest';
import { command } from '../cli/command.ts';
import {
  bitslerRoll,
  csv,
  diceRow,
  duckDiceNumber,
  NAMES,
  oldBitslerRoll,
  SEED_A,
  SEED_B,
  sha256,
  stakeRoll,
} from './dealt.ts';
import { EXAMPLE, read } from './saved-files.ts';

const verdicts = async (text, supplied?) => (await read(text, { supplied })).verdicts.join(' ');
const SEED = 'f50dd2980a1254f782cfee01d00f0aff0b9100ebcbf25756f08ba38ba6436797';

describe('a server seed that is none', () => {
  it.each([
    'Not revealed',
    '••••••••',
    '93f5…d333',
    '93f5...d333',
    '(hidden)',
    'Rotate your seed pair to reveal',
    '???',
    '(hashed)',
    'Change seed to see it',
    'Nicht enthüllt',
    'Не раскрыт',
    '93f5xxxxd333',
    SEED_A.slice(1),
  ])('%s waits, in a table and in JSON, and gives way to a supplied one', async (text) => {
    const table = csv(NAMES, diceRow(1).with(2, text));
    const json = JSON.stringify(
      Object.fromEntries(NAMES.map((name, index) => [name, diceRow(1).with(2, text)[index]])),
    );
    expect([await verdicts(table), await verdicts(json)]).toEqual(['waiting', 'waiting']);
    expect(await verdicts(table, { serverSeeds: [SEED_A] })).toBe('match');
  });

  it('is a seed after all if it gives the result', async () => {
    expect(await verdicts(csv(NAMES, diceRow(1, 'hidden')))).toBe('match');
  });
});

it("takes a hash in the seed's place for one, once its seed is supplied", async () => {
  const table = csv(
    NAMES,
    diceRow(1).with(2, sha256(SEED_A)),
    diceRow(2).with(2, sha256(SEED_A)).with(5, 1.23),
  );
  expect(await verdicts(table, { serverSeeds: [SEED_A] })).toBe('match mismatch');
});

it.each(['-', 'N/A', 'unknown', 'same'])(
  'takes %s for a client seed only if it gives a result',
  async (text) => {
    const chosen = (nonce) =>
      diceRow(nonce)
        .with(3, text)
        .with(5, stakeRoll(SEED_A, text, nonce));
    expect(await verdicts(csv(NAMES, diceRow(1).with(3, text)))).toBe('unchecked');
    expect(await verdicts(csv(NAMES, chosen(1), chosen(2).with(5, 1.23)))).toBe('match mismatch');
  },
);

describe("seeds on a pair's first row only", () => {
  const below = (nonce, seed?, ...blank) =>
    diceRow(nonce, seed).map((cell, index) => (blank.includes(index) ? '' : cell));

  it.each([[[2]], [[2, 3]], [[0, 1, 2, 3]]])(
    'hold for the rows below, with the cells %j blank',
    async (blank) => {
      const pair = (seed) => [
        diceRow(1, seed),
        below(2, seed, ...blank).with(5, 1.23),
        below(3, seed, ...blank),
        below(9, seed, ...blank),
      ];
      expect(await verdicts(csv(NAMES, ...pair(SEED_A), ...pair(SEED_B)))).toBe(
        'match mismatch match match match mismatch match match',
      );
    },
  );

  it.each(['""""', '〃', 'ditto', 'Same as above'])('hold where the rows below say %s', async (mark) => {
    const marked = (nonce) => diceRow(nonce).with(2, mark).with(3, mark);
    expect(await verdicts(csv(NAMES, diceRow(1), marked(2), marked(3).with(5, 1.23)))).toBe(
      'match match mismatch',
    );
  });

  it.each([[[1, 2, 7, 9]], [[20, 17, 12, 9]]])(
    'let no altered roll escape among the nonces %j',
    async (nonces) => {
      const [first, second, third, last] = nonces.map((nonce, at) =>
        at ? below(nonce, SEED_A, 2) : diceRow(nonce),
      );
      expect(await verdicts(csv(NAMES, first, second, third.with(5, 1.23), last))).toBe(
        'match match mismatch match',
      );
    },
  );

  it('hold in a list with the newest first', async () => {
    expect(await verdicts(csv(NAMES, diceRow(3), below(2, SEED_A, 2, 3), below(1, SEED_A, 2, 3)))).toBe(
      'match match match',
    );
  });

  it.each([
    ['its count starts again', below(1, SEED_B, 2)],
    ['the seed was on every row', below(3, SEED_B, 2)],
    ['its count jumps', below(40, SEED_B, 2)],
    ['it says so', diceRow(3, SEED_B).with(2, 'not revealed')],
    ['it has another client seed', below(3, SEED_B, 2).with(3, 'oak')],
  ])('do not reach a pair that is not out yet, where %s', async (_, row) => {
    expect(await verdicts(csv(NAMES, diceRow(1), diceRow(2), row))).toBe('match match waiting');
  });
});

describe('a result', () => {
  it.each([
    [
      diceRow(1).with(5, 3371),
      /^Line 2: Stake dice has no such result as "3371". Its rolls go from 0 to 100\./,
    ],
    [diceRow(1).with(1, 'roulette').with(5, 37), /no such result as "37"/],
    [diceRow(1).with(1, 'mines').with(5, '3 7 31'), /tiles go from 0 to 24/],
    [diceRow(1).with(0, 'duckdice').with(5, 10_000), /"10000". Its rolls go from 0 to 9999/],
    [diceRow(1).with(1, 'mines').with(5, '3 7 7'), /one tile twice/],
    [diceRow(1).with(1, 'keno').with(5, '1 2 3 4 5 6 7 8 9 10 11'), /too many tiles/],
    [diceRow(1).with(5, 7.423), /more decimals/],
    [diceRow(1).with(5, '1.2E+01'), /shortened by a spreadsheet/],
  ])('that cannot be is refused (%#)', async (row, cause) => {
    await expect(read(csv(NAMES, row))).rejects.toThrow(cause);
  });

  it.each([
    '10♣ 6♠ Q♥ J♠',
    '"TC, 6s, qh, JS"',
    '♣10 ♠6 ♥Q ♠J',
    '10♣️6♠️Q♥️J♠️',
    'ten of clubs; six of spades; Queen of Hearts; Jack of Spades',
  ])('may be the cards %s', async (cards) => {
    const row = ['stake', 'blackjack', SEED, 'elm3', 8];
    expect(await verdicts(csv(NAMES, [...row, cards], [...row, '10♣ 6♠ Q♦']))).toBe('match mismatch');
  });

  const duckDice = (...shown) =>
    csv(NAMES, ...shown.map((roll, nonce) => ['duckdice.io', 'dice', SEED_A, 'pond', nonce, roll]));

  it("is read in DuckDice's unit or in ours, and one file has one unit", async () => {
    const numbers = [0, 1, 2].map(duckDiceNumber);
    expect(await verdicts(duckDice(...numbers))).toBe('match match match');
    expect(await verdicts(duckDice(...numbers.map((number) => `"${number.toLocaleString('en')}"`)))).toBe(
      'match match match',
    );
    expect(await verdicts(duckDice(...numbers.map((number) => number / 100)))).toBe('match match match');
    const low = Array.from({ length: 999 }, (_, nonce) => nonce).find((nonce) => duckDiceNumber(nonce) < 100);
    const row = ['duckdice', 'dice', SEED_A, 'pond', low, duckDiceNumber(low)];
    expect(await verdicts(csv(NAMES, row))).toBe('match');
    expect(await verdicts(csv(NAMES, row, [...row.slice(0, 4), 0, numbers[0] / 100]))).toBe('mismatch match');
  });

  const bitsler = (time, ...rolls) =>
    csv(
      [...NAMES, 'Time'],
      ...rolls.map((roll, nonce) => ['bitsler', 'dice', SEED_A, 'kite', nonce, roll(nonce), time]),
    );

  it("keeps Bitsler's old method for a round of 2016 whose seed comes later", async () => {
    const versionAt = async (time) =>
      (await read(bitsler(time, oldBitslerRoll).replace(SEED_A, ''))).rounds[0].params.version;
    expect([await versionAt('2016-07-21'), await versionAt('2020-07-21')]).toEqual(['old', undefined]);
  });

  it("fits Bitsler's old method only for a whole pair, and not today", async () => {
    expect(await verdicts(bitsler('2016-07-21', oldBitslerRoll, oldBitslerRoll))).toBe('match match');
    expect(await verdicts(bitsler('', oldBitslerRoll, oldBitslerRoll))).toBe('match match');
    expect(await verdicts(bitsler('2026-07-21', oldBitslerRoll, oldBitslerRoll))).toBe('mismatch mismatch');
    expect(await verdicts(bitsler('', oldBitslerRoll, bitslerRoll, bitslerRoll))).toBe(
      'mismatch match match',
    );
  });
});

describe('a table as people keep it', () => {
  const rows = [1, 2, 3].map((nonce) => diceRow(nonce));

  it.each([
    ['its rolls under Number', csv(NAMES.with(5, 'Number'), ...rows)],
    ['a nonce such as #1', csv(NAMES, ...rows.map((row) => row.with(4, `#${row[4]}`)))],
    ['a row of averages', csv(NAMES, ...rows, ['Average', '', '', '', '', 50.1])],
    ['W beside the roll', csv([...NAMES, 'Roll'], ...rows.map((row) => [...row.with(5, 'W'), row[5]]))],
    ['a coin after the stake', csv([...NAMES, 'Amount'], ...rows.map((row) => [...row, '0.5 USDT']))],
    [
      'Markdown',
      [NAMES, NAMES.map(() => ':--'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join(''),
    ],
  ])('is read with %s', async (_, table) => {
    expect(await verdicts(table)).toBe('match match match');
  });

  it('takes no Number for a roll where it may count the bets', async () => {
    const counted = rows.map((row, at) => row.with(5, [3, 8, 21][at]));
    expect(await verdicts(csv(NAMES.with(5, 'Number'), ...counted))).toBe('unchecked unchecked unchecked');
  });

  it('asks which is the result, where Result holds money and Roll fits', async () => {
    const table = (roll) => csv([...NAMES, 'Roll'], [...diceRow(1).with(5, 0.98), roll]);
    await expect(read(table(diceRow(1)[5]))).rejects.toThrow(/"Result" doesn't fit, and .* "Roll" does/);
    expect(await verdicts(table(1.23))).toBe('mismatch');
  });

  it('takes no payout for a slot or a board', async () => {
    const plinko = ['1x', '0.5×'].map((paid) => [...diceRow(1).with(1, 'plinko').with(5, paid), 8]);
    expect(await verdicts(csv([...NAMES, 'Rows'], ...plinko))).toBe('unchecked unchecked');
    const mines = { site: 'stake', game: 'mines', serverSeed: SEED_A, clientSeed: 'elm', nonce: 1, mines: 3 };
    expect(await verdicts(JSON.stringify({ ...mines, result: 0 }))).toBe('unchecked');
  });

  it('has the command name an unused column that fits, and not take it', async () => {
    const table = csv([...NAMES, 'Expected'], ...rows.map((row) => [...row.with(5, 1.23), row[5]]));
    const { code, stderr } = await command(['verify', '-'], table);
    expect([code, stderr]).toEqual([1, expect.stringContaining('--column "Expected=result"')]);
  });
});

describe('numbers and names', () => {
  const paid = (target, amount, payout) =>
    csv(
      [...NAMES, 'Target', 'Condition', 'Amount', 'Payout'],
      ['Stake.com', 'dice', SEED, 'elm3', 2, 82.85, target, 'over', amount, payout],
    );

  it('takes the grouping from the amount beside a payout, and a target in scientific form', async () => {
    const { rounds, verdicts } = await read(paid('5.05E+01', '"1,250.50"', '"2,501"'));
    expect([rounds[0], verdicts]).toMatchObject([
      { site: 'stake', params: { target: 50.5 }, payout: '2501' },
      ['match'],
    ]);
  });

  it('does not take 0.50, saved as 0.5, for too little', async () => {
    const mines = (payout) =>
      csv(
        [...NAMES, 'Picks', 'Amount', 'Payout'],
        ['stake', 'mines', EXAMPLE.seed, EXAMPLE.client, 3, '19 13 18', '0 1', 0.39, payout],
      );
    expect([await verdicts(mines(0.5)), await verdicts(mines(0.4))]).toEqual(['match', 'mismatch']);
  });
});

describe("a tool's own table", () => {
  it("is DiceBot's, where -1 is no nonce", async () => {
    const row = (nonce) => [
      100,
      '3/1/2015 1:00:00 PM',
      1e-6,
      49.5,
      stakeRoll(SEED_A, 'elm', 1),
      sha256(SEED_A),
      nonce,
      'elm',
      'Stake',
      SEED_A,
    ];
    const names = ['betid', 'date', 'stake', 'chance', 'lucky', 'hash', 'nonce', 'Client', 'site', 'server'];
    expect(await verdicts(csv(names, row(1), row(-1), row(1).with(5, sha256(SEED_B))))).toBe(
      'match unchecked mismatch',
    );
  });

  it("is DuckDice's, where a row without a link waits", async () => {
    const link = `https://codepen.io/DuckDice/pen/abdNzQE?serverSeed=${SEED_A}&clientSeed=pond&nonce=0`;
    const names = ['Game name', 'Nonce', 'Result', 'Number', 'Verification link'];
    expect(
      await verdicts(
        csv(
          names,
          ['Original Dice', 0, 'Win', duckDiceNumber(0), link],
          ['Original Dice', 1, 'Win', 7510, ''],
        ),
      ),
    ).toBe('match waiting');
  });
});

describe('JSON', () => {
  const seeds = { site: 'stake', game: 'dice', serverSeed: SEED_A, clientSeed: 'elm' };
  const bets = [1, 2].map((nonce) => ({ nonce, outcome: { roll: stakeRoll(SEED_A, 'elm', 1) } }));
  const rounds = bets.map((bet) => ({ ...seeds, ...bet }));
  const flat = (key) =>
    rounds.map(({ outcome, ...round }) => ({ ...round, [key]: outcome.roll, note: '} ] \\" {' }));
  const indented = (value) => JSON.stringify(value, null, 2);

  it.each(
    Object.entries({
      'flat lines': flat('roll')
        .map((round) => JSON.stringify(round))
        .join('\n'),
      'a list with other names': JSON.stringify(
        flat('lucky_number').map(({ nonce, ...round }) => ({ ...round, bet_number: nonce })),
      ),
      'a bare list': JSON.stringify(rounds),
      'an indented flat list': indented(flat('result')),
      'indented objects': rounds.map(indented).join('\n'),
      'a list under a key': JSON.stringify({ count: 2, rounds, more: false }),
      'a list two keys down': indented({ data: { bets: rounds } }),
      'a list below its seeds': indented({ ...seeds, bets }),
    }),
  )('is read as %s, however it arrives', async (_, text) => {
    for (const size of [7, 65_536])
      expect((await read(text, { size })).verdicts).toEqual(['match', 'mismatch']);
  });

  it('tells the number of mines from the board, and passes over a result that only says who won', async () => {
    const round = {
      site: 'stake',
      game: 'mines',
      server_seed: EXAMPLE.seed,
      client_seed: EXAMPLE.client,
      nonce: 3,
    };
    const lines = [{ mines: 3, result: [19, 13, 18] }, { mines: [19, 13, 17] }, { mines: 3, result: 'win' }];
    expect(await verdicts(lines.map((line) => JSON.stringify({ ...round, ...line })).join('\n'))).toBe(
      'match mismatch unchecked',
    );
  });

  it.each([
    [indented({ dice: rounds, limbo: rounds }), /Keep one list/],
    [indented([rounds[0], { ...rounds[1], nonce: -1 }]), /^Line 12: Entry 2: "nonce"/],
    [indented(rounds).slice(0, -30), /^Entry 2: The file is cut off/],
  ])('is refused with the cause (%#)', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });
});

describe('a method that the player only tried', () => {
  const dealtBy = (site) =>
    csv(
      NAMES,
      ...[1, 2, 3, 4].map((nonce) =>
        diceRow(nonce)
          .with(0, site)
          .with(5, stakeRoll(SEED_A, 'elm', nonce, '|')),
      ),
    );

  it("may not be the casino's, and the one that fits is named", async () => {
    const { code, stdout } = await command(['verify', '-'], dealtBy('float-stream'));
    expect([code, stdout.replace(/\s+/g, ' ')]).toEqual([
      1,
      expect.stringMatching(/may not be the casino's method.*\{client\}\|\{nonce\}\|/),
    ]);
  });

  it("is not a casino's own", async () => {
    expect((await command(['verify', '-'], dealtBy('stake'))).stdout).not.toMatch(
      /may not be|another method/,
    );
  });
});

describe('a seed that the command is given', () => {
  const warned = async (seed, ...rows) =>
    (await command(['verify', '-', '--server-seed', seed], csv(NAMES, ...rows.map((row) => row.with(2, '')))))
      .stderr;
  const pair = (seed) => [1, 2, 3].map((nonce) => diceRow(nonce, seed));

  it('is a likely slip if it fits no run of results, and not if one result is altered', async () => {
    expect(await warned(`${SEED_A}0`, ...pair(SEED_A))).toMatch(/most likely a slip/);
    expect(await warned(SEED_A, ...pair(SEED_A), ...pair(SEED_B))).toMatch(/second pair/);
    expect(await warned(SEED_A, ...pair(SEED_A), diceRow(4).with(5, 1.23))).toBe('');
  });

  const judged = async (flags, rows) => {
    const { code, json } = await command(
      ['verify', '-', '--json', '--summary', ...flags],
      csv(NAMES, ...rows),
    );
    const { match, mismatch, unchecked } = json().counts;
    return { code, counts: [match, mismatch, unchecked] };
  };
  const without = (column, rows) => rows.map((row) => row.with(column, ''));

  it('accuses nobody until rounds fit it, as on the pages', async () => {
    const slip = { code: 3, counts: [0, 0, 3] };
    expect(await judged(['--client-seed', 'eml'], without(3, pair(SEED_A)))).toEqual(slip);
    expect(await judged(['--server-seed', `${SEED_A}0`], without(2, pair(SEED_A)))).toEqual(slip);
    const twoPairs = without(2, [...pair(SEED_A), ...pair(SEED_B)]);
    expect(await judged(['--server-seed', SEED_A], twoPairs)).toEqual({ code: 3, counts: [3, 0, 3] });
  });

  it('accuses once later rounds fit it, also in another piece of the file', async () => {
    const rows = Array.from({ length: 1200 }, (_, at) =>
      at < 1100 ? diceRow(at).with(5, 100) : diceRow(at),
    );
    expect(await judged(['--client-seed', 'elm'], without(3, rows))).toEqual({
      code: 1,
      counts: [100, 1100, 0],
    });
  });

  it('excuses no seed that the file states itself', async () => {
    const flags = ['--server-seed', SEED_A, '--client-seed', 'elm'];
    expect(await judged(flags, [diceRow(1).with(5, 1.23)])).toEqual({ code: 1, counts: [0, 1, 0] });
  });
});
