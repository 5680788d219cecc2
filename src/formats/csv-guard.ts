// A spreadsheet runs a cell that looks like a formula, and rewrites one that looks like a number, a date
// or a truth value. A leading apostrophe keeps such a cell as text, and a reader takes it off again.

const FORMULA = /^[\s=+\-@#＝＋－＠]/;
const NUMBER_OR_DATE = /^(?=.*\d)(?:[\d\s.,:/%$€£¥()+\-et]|[ap]m?)+$/is;
const MONTH =
  /^(?=.*\d)[\d\s.,/-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\d\s.,/-]*$/is;
const TRUTH = /^(?:true|false)$/i;

// A spreadsheet that expects semicolons or tabs does not see our quotation marks, which follow a comma. It starts a
// cell after each such separator and line break, so a formula there gets an apostrophe too: `a;=1` is `'a;'=1`.
const INNER_FORMULA = String.raw`(?=['"\p{Zs}]*[=+\-@＝＋－＠])`;
const BEFORE_INNER_FORMULA = new RegExp(String.raw`[;\t\r\n]${INNER_FORMULA}`, 'gu');
const INNER_GUARD = new RegExp(String.raw`([;\t\r\n])'${INNER_FORMULA}`, 'gu');

function needsGuard(text: string): boolean {
  // Looking past apostrophes makes guarding reversible for text that starts with one.
  const bare = text.replace(/^'+/, '');
  return FORMULA.test(bare) || NUMBER_OR_DATE.test(bare) || MONTH.test(bare) || TRUTH.test(bare);
}

export function guardText(text: string): string {
  const inside = text.replace(BEFORE_INNER_FORMULA, "$&'");
  return inside !== text || needsGuard(text) ? `'${inside}` : text;
}

export function unguardText(cell: string): string {
  if (!cell.startsWith("'")) return cell;
  const inside = cell.slice(1);
  const text = inside.replace(INNER_GUARD, '$1');
  return text !== inside || needsGuard(cell) ? text : cell;
}
