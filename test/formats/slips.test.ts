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

  it('hold in a list with the newest first', async () => {
    expect(await verdicts(csv(NAMES, diceRow(3), below(2, SEED_A, 2, 3), below(1, SEED_A, 2, 3)))).toBe(
      'match match match',
    );
  });

  it.each([
    ['its count starts again', below(1, SEED_B, 2)],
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

  it("fits Bitsler's old method only for a whole pair, and not today", async () => {
    expect(await verdicts(bitsler('2016-07-21', oldBitslerRoll, oldBitslerRoll))).toBe('match match');
    expect(await verdicts(bitsler('', oldBitslerRoll, oldBitslerRoll))).toBe('match match');
    expect(await verdicts(bitsler('2026-07-21', oldBitslerRoll, oldBitslerRoll))).toBe('mismatch mismatch');
    expect(await verdicts(bitsler('', oldBitslerRoll, bitslerRoll, bitslerRoll))).toBe(
      'mismatch match match',
    );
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
});
