import { describe, expect, it } from 'vitest';
import { previewInput } from '../../src/formats/read-input.ts';
import { command } from '../cli/command.ts';
import { csv, diceRow, NAMES, SEED_A, SEED_B, sha256, stakeRoll } from './dealt.ts';
import { inChunks, read } from './saved-files.ts';

const ROWS = [1, 2, 3].map((nonce) => diceRow(nonce));
const MATCHES = ['match', 'match', 'match'];
const preview = (text, supplied?) => previewInput(inChunks(text), supplied);
const meanings = async (text, supplied?) =>
  (await preview(text, supplied)).columns.map(({ meaning }) => meaning);
const withColumn = (name, cell) => csv([...NAMES, name], ...ROWS.map((row, index) => [...row, cell(index)]));

describe('a likely name', () => {
  it.each([
    [2, 'Server Seed (revealed)'],
    [2, 'server'],
    [3, 'Active Client Seed'],
    [4, 'Bet Number'],
    [4, 'Bet #'],
    [5, 'Lucky'],
    [5, 'Rolled Number'],
    [5, 'Dice result'],
  ])('is read in place %i: %s', async (place, name) => {
    expect((await read(csv(NAMES.with(place, name), ...ROWS))).verdicts).toEqual(MATCHES);
  });

  it.each([
    ['Bet Number', (index) => 900 + index],
    ['Server', () => 'eu-west-frankfurt-1'],
    ['Lucky', () => 7],
    ['Hash', (index) => sha256(`bet ${index}`)],
  ])('takes nothing from the usual columns: %s', async (name, cell) => {
    expect((await read(withColumn(name, cell))).verdicts).toEqual(MATCHES);
  });

  it("is not the player's own calculation, nor a count of rows", async () => {
    expect((await meanings(csv(NAMES.with(5, 'Expected Roll'), ...ROWS)))[5]).toBe('unused');
    expect(
      (await meanings(csv(NAMES.with(5, 'Roll number'), ...ROWS.map((row) => row.with(5, row[4])))))[5],
    ).toBe('unused');
  });

  it('holds a seed to a Hash that repeats', async () => {
    expect((await read(withColumn('Hash', () => sha256(SEED_B)))).verdicts).toEqual(
      Array(3).fill('mismatch'),
    );
  });

  it('checks a payout beside a Stake, unless it is the multiplier', async () => {
    const paid = (payout) =>
      csv(
        [...NAMES, 'Target', 'Condition', 'Stake', 'Payout'],
        [...diceRow(1), 49.5, stakeRoll(SEED_A, 'elm', 1) < 49.5 ? 'under' : 'over', 50, payout],
      );
    const multiplier = stakeRoll(SEED_A, 'elm', 1) < 49.5 ? 2 : 1.9604;
    expect((await read(paid(70))).verdicts).toEqual(['mismatch']);
    expect((await read(paid(multiplier))).verdicts).toEqual(['match']);
  });
});

describe('the preview', () => {
  const foreign = csv(
    ['Meine Wetten'],
    ['Kasino', 'Spiel', 'A', 'B', 'Nr', '', 'A'],
    ...ROWS.map((row) => [...row, 'x']),
  );

  it('shows a table whose names are all unknown, and the player can explain each', async () => {
    const { columns, rows } = await preview(foreign);
    expect(columns.map(({ key }) => key)).toEqual(['Kasino', 'Spiel', '#3', 'B', 'Nr', '#6', '#7']);
    expect(rows[0]).toEqual([...ROWS[0].map(String), 'x']);
    const given = ['site', 'game', 'serverSeed', 'clientSeed', 'nonce', 'result'];
    const supplied = {
      columns: Object.fromEntries(given.map((meaning, index) => [columns[index].key, meaning])),
    };
    expect((await read(foreign, { supplied })).verdicts).toEqual(MATCHES);
  });

  it('takes a meaning from the column that had it', async () => {
    const text = withColumn('Shown', () => 1);
    const supplied = { columns: { shown: 'result' } };
    expect((await meanings(text, supplied)).slice(5)).toEqual(['unused', 'result']);
    expect((await read(text, { supplied })).verdicts).toEqual(Array(3).fill('mismatch'));
  });

  it('shows two columns that clash, and is nothing for another format', async () => {
    expect(await meanings(withColumn('nonce', () => 1))).toHaveLength(7);
    expect(await preview('{"site":"stake"}\n')).toBeUndefined();
  });
});

describe('times', () => {
  const dated = (...dates) => withColumn('Time', (index) => `"${dates[index] ?? dates[0]}"`);
  const AT = Date.UTC(2026, 2, 14, 14, 1);

  it.each([
    '3/14/2026 14:01',
    '14/03/2026 14:01:00',
    '3/14/26 2:01 PM',
    '14.03.2026, 14:01',
    '2026/03/14 14:01',
    '2026-03-14T15:01:00+01:00',
    'Mar 14, 2026 2:01 pm',
    '14-Mar-2026 14:01',
    '2:01 PM 3/14/2026',
    'Sat, 14 Mar 2026 14:01:00 GMT',
    'Sat Mar 14 2026 09:01:00 GMT-0500 (Eastern Standard Time)',
  ])('reads %s', async (date) => {
    const { rounds, notices } = await read(dated(date));
    expect([rounds[0].at, notices]).toEqual([AT, []]);
  });

  it('joins a date and a time', async () => {
    const text = csv([...NAMES, 'Date', 'Time'], [...diceRow(1), '2026-03-14', '14:01']);
    expect((await read(text)).rounds[0].at).toBe(AT);
  });

  it('asks for the order only where nothing settles it', async () => {
    const settled = dated('3/4/2026', '3/14/2026');
    expect((await preview(settled)).swappableDate).toBeUndefined();
    expect((await read(settled)).rounds[0].at).toBe(Date.UTC(2026, 2, 4));

    const open = dated('3/4/2026');
    expect((await preview(open)).swappableDate).toBe('3/4/2026');
    expect(await read(open)).toMatchObject({ verdicts: MATCHES, notices: [{ line: 2, lacks: 'dateOrder' }] });
    expect((await read(open, { supplied: { dateOrder: 'day-first' } })).rounds[0].at).toBe(
      Date.UTC(2026, 3, 3),
    );
  });

  it('names a time that is none', async () => {
    expect((await read(dated('2/30/2026'))).notices[0].message).toMatch(/^"2\/30\/2026" .* is not a date/);
  });
});

describe('the command', () => {
  const text = csv([...NAMES.with(5, 'Wurf'), 'Mood'], ...ROWS.map((row) => [...row, 'fine']));

  it('names the columns that it did not use, and takes their meanings', async () => {
    const plain = await command(['verify', '-'], text);
    expect([plain.code, plain.stdout]).toEqual([3, expect.stringContaining('not used: "Wurf", "Mood"')]);
    const told = await command(['verify', '-', '--json', '--column', 'wurf=roll'], text);
    expect([told.code, told.json().unusedColumns]).toEqual([0, ['Mood']]);
  });

  it.each([
    [['--column', 'Wurf'], 'NAME=MEANING'],
    [['--column', 'Wurf=reslut'], 'Did you mean "result"'],
    [['--column', 'Wurff=result'], 'no column "Wurff"'],
    [['--date-order', 'soon'], 'day-first or month-first'],
  ])('refuses %j', async (flags, cause) => {
    expect(await command(['verify', '-', ...flags], text)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
