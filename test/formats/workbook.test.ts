import { expect, it } from 'vitest';
import { previewInput } from '../../src/formats/read-input.ts';
import { diceRow, NAMES, SEED_B, stakeRoll } from './dealt.ts';
import { inChunks, read } from './saved-files.ts';
import { workbook } from './xlsx.ts';

it('reads numbers, dates and a seed of digits, below a title', async () => {
  const row = [
    ...diceRow(1)
      .with(3, 12345)
      .with(5, stakeRoll(diceRow(1)[2], '12345', 1)),
    { days: 46095 + 841 / 1440 },
    1.234,
  ];
  const { format, rounds, verdicts } = await read(
    await workbook({ Bets: [['My bets'], [], [...NAMES, 'Time', 'Amount'], row] }),
  );
  expect([format, verdicts]).toEqual(['workbook', ['match']]);
  expect(rounds[0]).toMatchObject({
    line: 4,
    clientSeed: '12345',
    amount: '1.234',
    at: Date.UTC(2026, 2, 14, 14, 1),
  });
});

it('passes over a sheet that is a chart', async () => {
  expect((await read(await workbook({ Chart: null, Bets: [NAMES, diceRow(1)] }))).verdicts).toEqual([
    'match',
  ]);
});

it('reads every sheet of rounds, or the one that is named', async () => {
  const bytes = await workbook({
    Notes: [['Hello', 'there']],
    March: [NAMES, diceRow(1)],
    April: [NAMES, diceRow(1, SEED_B).with(5, 1.23)],
  });
  expect((await read(bytes)).verdicts).toEqual(['match', 'mismatch']);
  expect((await read(bytes, { supplied: { sheet: 'april' } })).verdicts).toEqual(['mismatch']);
  expect(await previewInput(inChunks(bytes))).toMatchObject({
    sheet: 'March',
    sheets: ['Notes', 'March', 'April'],
  });
  await expect(read(bytes, { supplied: { sheet: 'May' } })).rejects.toThrow(/no sheet "May", only "Notes"/);
});

it.each([
  [{ A: [NAMES, diceRow(1).with(3, 5.60225123456789e23)] }, /seed that a spreadsheet destroyed/],
  [{ A: [NAMES, diceRow(1).with(3, 1234567890123450000)] }, /rewrote as a number/],
  [
    { A: [NAMES, diceRow(1)], B: [NAMES, diceRow(1).with(5, { days: 46095 })] },
    /turned into a date.*sheet "B"/,
  ],
  [{ A: [['Hello', 'there']] }, /No row of column names/],
  [{ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }, /reaches to XFD1048576/],
])('names what is wrong (%#)', async (sheets, cause) => {
  await expect(read(await workbook(sheets))).rejects.toThrow(cause);
});

it('refuses a workbook that is cut off, or says that it unpacks past the limit', async () => {
  const bytes = Buffer.from(await workbook({ A: [NAMES, diceRow(1)] }));
  await expect(read(bytes.subarray(0, bytes.indexOf('sheet1.xml') + 60))).rejects.toThrow(
    /damaged or cut off/,
  );
  // A part's unpacked size stands eight bytes before its name.
  bytes.writeUInt32LE(2 ** 30, bytes.indexOf('xl/worksheets/sheet1.xml') - 8);
  await expect(read(bytes)).rejects.toThrow(/too large: the limit is 20 MB, or 64 MB unpacked/);
});
