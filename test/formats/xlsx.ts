import JSZip from 'jszip';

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

/** A sheet that is `null` holds a chart. */
export function workbook(sheets: Record<string, unknown[][] | string | null>) {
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
    `<Relationships>${each((id, name) => `<Relationship Id="r${id}" Type="${RELATIONS}/${sheets[name] === null ? 'chartsheet' : 'worksheet'}" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
  );
  zip.file(
    'xl/styles.xml',
    `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  );
  for (const [index, rows] of Object.values(sheets).entries()) {
    if (rows === null) continue;
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    zip.file(
      `xl/worksheets/sheet${index + 1}.xml`,
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`,
    );
  }
  return zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
}
