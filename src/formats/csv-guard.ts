// A spreadsheet runs a cell that looks like a formula, and rewrites one that looks like a number, a date
// or a truth value. A leading apostrophe keeps such a cell as text, and a reader takes it off again.

const FORMULA = /^[\s=+\-@#＝＋－＠]/;
const NUMBER_OR_DATE = /^(?=.*\d)(?:[\d\s.,:/%$€£¥()+\-et]|[ap]m?)+$/is;
const MONTH =
  /^(?=.*\d)[\d\s.,/-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\d\s.,/-]*$/is;
const TRUTH = /^(?:true|false)$/i;

function needsGuard(text: string): boolean {
  // Looking past apostrophes makes guarding reversible for text that starts with one.
  const bare = text.replace(/^'+/, '');
  return FORMULA.test(bare) || NUMBER_OR_DATE.test(bare) || MONTH.test(bare) || TRUTH.test(bare);
}

export function guardText(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

export function unguardText(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}
