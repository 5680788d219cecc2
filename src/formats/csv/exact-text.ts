import { unguardText } from '../csv-guard.ts';

const FORMULA_TEXT = /^="((?:[^"]|"")*)"$/;
const DESTROYED = /^-?\d([.,]\d+)?E[+-]\d+$|^\d[.,]\d+e[+-]\d+$|^#(NAME\?|VALUE!|REF!|NUM!|DIV\/0!|#{2,})$/;
/** A spreadsheet keeps 15 digits and pads with zeros; a table tool adds decimals or groups the digits. */
const PERHAPS_REWRITTEN = /^[1-9]\d{14}0+$|^\d+[.,]0+$|^\d{1,3}([.,]\d{3})+$/;

export const RETYPE = 'Enter it again from the original, in a column formatted as text.';

/** A cell whose every character counts, such as a seed. */
export interface ExactText {
  text: string;
  state: 'intact' | 'padded' | 'doubtful' | 'destroyed';
}

/** The text inside `="…"` or behind an apostrophe, the two ways to keep a spreadsheet off it. */
export function protectedText(cell: string): string | undefined {
  const inFormula = FORMULA_TEXT.exec(cell)?.[1];
  if (inFormula !== undefined) return inFormula.replaceAll('""', '"');
  const unguarded = unguardText(cell);
  return unguarded === cell ? undefined : unguarded;
}

export function exactTextOf(cell: string): ExactText | undefined {
  const kept = protectedText(cell);
  if (kept !== undefined) return { text: kept, state: 'intact' };
  const text = cell.trim();
  if (text === '') return undefined;
  if (DESTROYED.test(text)) return { text, state: 'destroyed' };
  if (PERHAPS_REWRITTEN.test(text)) return { text, state: 'doubtful' };
  return { text, state: text === cell ? 'intact' : 'padded' };
}
