export type DecimalMark = '.' | ',';

/** What a file's other numbers and its delimiter say about `1,234` and `1.234`. */
export interface NumberStyle {
  /** The marks that are decimal beyond doubt elsewhere in the file. */
  marks: Set<DecimalMark>;
  /** Those that part thousands beyond doubt. */
  groupMarks: Set<DecimalMark>;
  delimiter: string;
}

const PLAIN = /^\d+(\.\d+)?$/;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[1-9]\d{0,2}(?<group>[.,'’\s])\d{3}(\k<group>\d{3})*((?!\k<group>)[.,](?<fraction>\d+))?$/;
const UNGROUPED = /^(?<whole>\d*)([.,](?<fraction>\d*))?(?<exponent>e[+-]?\d{1,3})?$/i;

/** `1 USDT`, but not a spreadsheet's `1 MAR`. */
const COIN = /(?<=\d) (?!JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)[A-Z]{3,5}$/;

function withoutUnit(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^[+#$€£₿x×]\s*/i, '')
    .replace(/\s?[$€£₿x×%]$/i, '')
    .replace(COIN, '');
}

/** Every decimal that a cell can mean: none, one, or for `1,234` first 1.234 and then 1234. */
export function readingsOf(cell: string): string[] {
  if (PLAIN.test(cell) && !EITHER_WAY.test(cell)) return [cell];
  const text = withoutUnit(cell);
  if (EITHER_WAY.test(text)) return [text.replace(',', '.'), text.replace(/[.,]/, '')];

  const grouped = GROUPED.exec(text)?.groups;
  if (grouped) {
    const whole = (grouped.fraction ? text.slice(0, -grouped.fraction.length) : text).replace(/\D/g, '');
    return [grouped.fraction ? `${whole}.${grouped.fraction}` : whole];
  }
  const { whole, fraction, exponent = '' } = UNGROUPED.exec(text)?.groups ?? {};
  if (!whole && !fraction) return [];
  return [`${whole || '0'}${fraction ? `.${fraction}` : ''}${exponent}`];
}

/** Notes the marks of a cell that leaves no doubt about them, as `1,250.50` does. */
export function learnMarks(cell: string, { marks, groupMarks }: NumberStyle): void {
  const [reading, other] = readingsOf(cell);
  if (other !== undefined || reading === undefined) return;
  if (reading.includes('.')) marks.add(cell.lastIndexOf(',') > cell.lastIndexOf('.') ? ',' : '.');
  const group = GROUPED.exec(withoutUnit(cell))?.groups?.group;
  if (group === ',' || group === '.') groupMarks.add(group);
}

/** Whether the file leaves no doubt that the mark in a cell like `1,234` parts thousands. */
export function hasGroupMark(cell: string, { marks, groupMarks }: NumberStyle): boolean {
  const mark = cell.includes(',') ? ',' : '.';
  return groupMarks.has(mark) && !marks.has(mark);
}

/** Whether the file leaves no doubt that the mark in a cell like `1,234` is a decimal one. */
export function hasDecimalMark(cell: string, { marks, groupMarks, delimiter }: NumberStyle): boolean {
  const mark = cell.includes(',') ? ',' : '.';
  if (groupMarks.has(mark)) return false;
  if (marks.size > 0) return marks.size === 1 && marks.has(mark);
  // Spreadsheets separate by semicolons where the comma is taken by numbers.
  return (mark === ',') === (delimiter === ';');
}
