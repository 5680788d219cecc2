import JSZip from 'jszip';
import { expect, it } from 'vitest';
import { previewInput } from '../../src/formats/read-input.ts';
import { diceRow, NAMES, SEED_B, stakeRoll } from './dealt.ts';
import { inChunks, read } from './saved-files.ts';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A number is stored with 17 digits, as Excel does, and `{ days }` is a date. */
function cellXml(cell, place) {
  if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return cell.days
    ? `<c r="${place}" s="1"><v>${cell.days}</v></c>`
    : `<c r="${place}"><v>${cell.toPrecision(17)}</v></c>`;
}

const rowXml = (cells, index) =>
  `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`)).join('')}</row>`;

function workbook(sheets: Record<string, unknown[][] | string>) {
  const zip = new JSZip();
  const each = (xml) =>
    Object.keys(sheets)
      .map((name, index) => xml(index + 1, name))
      .join('');
  zip.file(
    'xl/workbook.xml',
    `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
  );
  zip.file(
    'xl/_rels/workbook.xml.rels',
    `<Relationships>${each((id) => `<Relationship Id="r${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
  );
  zip.file(
    'xl/styles.xml',
    `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  );
  for (const [index, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    zip.file(
      `xl/worksheets/sheet${index + 1}.xml`,
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`,
    );
  }
  return zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
}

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
  await expect(read(bytes)).rejects.toThrow(/too large: the limit is 20 MB, or 100 MB unpacked/);
});
