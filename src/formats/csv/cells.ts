import { cardsNamed } from '../../core/card-names.ts';
import type { Field } from '../field-names.ts';
import { InputError, quote } from '../input-error.ts';
import { decimalsOf, wordsOf } from '../lists.ts';
import { Cell } from './cell.ts';
import type { ExactText } from './exact-text.ts';
import type { Layout } from './header.ts';
import { hasDecimalMark, hasGroupMark, type NumberStyle } from './numbers.ts';
import type { Row } from './rows.ts';

const DATE =
  /^\d{1,4}([/-])\d{1,2}\1\d{1,4}\b|^\d\d\.\d\d\.\d{2,4}$|^\d{1,2}(?:[-.] ?\p{L}{3}| \p{L}{3,9}\.? \d)|^\p{L}{3}[- ]\d\d$|^\d+:\d\d/u;
const SCIENTIFIC = /^\d(?:[.,](\d+))?E\+(\d+)$/;

const EMPTY = new Cell('');

/** The cells of one row after another, by field. Every fault names the row, the column and the value. */
export class Cells {
  row: Row = { cells: [], line: 0, unended: false };
  readonly #columns: { index: number; cell: Cell }[] = [];
  readonly #byField = new Map<Field, { cell: Cell }>();

  constructor(
    private readonly header: Layout,
    private readonly style: NumberStyle,
  ) {
    for (const [field, index] of header.columns) {
      const column = { index, cell: EMPTY };
      this.#columns.push(column);
      this.#byField.set(field, column);
    }
  }

  moveTo(row: Row): void {
    this.row = row;
    for (const column of this.#columns) {
      const raw = row.cells[column.index] ?? '';
      if (raw !== column.cell.raw) column.cell = new Cell(raw);
    }
  }

  #cell(field: Field): Cell {
    return this.#byField.get(field)?.cell ?? EMPTY;
  }

  /** As it stands in the file. */
  raw(field: Field): string {
    return this.#cell(field).raw;
  }

  /** Undefined where the cell is empty or says so. */
  text(field: Field): string | undefined {
    return this.#cell(field).text;
  }

  /** Whether the file has this column, and the cell is empty or a ditto mark. */
  isBlank(field: Field): boolean {
    return this.#byField.has(field) && this.#cell(field).isBlank;
  }

  exact(field: Field): ExactText | undefined {
    return this.#cell(field).exact;
  }

  describe(field: Field, problem: string): string {
    const name = this.header.names[this.header.columns.get(field) ?? -1] ?? field;
    return `${quote(this.#cell(field).trimmed)} in the column ${quote(name)} ${problem}`;
  }

  fault(field: Field, problem: string): InputError {
    return new InputError(this.describe(field, problem), this.row.line);
  }

  private refuseDate(field: Field, text: string): void {
    if (DATE.test(text)) {
      throw this.fault(
        field,
        'was turned into a date by a spreadsheet. Format the column as text and enter it again.',
      );
    }
  }

  private readings(field: Field, text: string): [string, string | undefined] {
    const [reading, other] = this.#cell(field).readings;
    if (reading !== undefined && Number.isFinite(Number(reading))) return [reading, other];
    this.refuseDate(field, text);
    throw this.fault(field, 'is not a number of zero or more.');
  }

  private ambiguous(field: Field, small: string, large: string): InputError {
    return this.fault(field, `is ambiguous. Write ${small}0 or ${large}.`);
  }

  /** A decimal as text. `most` settles `24,895` where only one reading is possible. */
  decimal(field: Field, most = Number.POSITIVE_INFINITY): string | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    const [reading, thousands] = this.readings(field, text);
    if (thousands === undefined || Number(thousands) > most || hasDecimalMark(text, this.style))
      return reading;
    if (hasGroupMark(text, this.style)) return thousands;
    throw this.ambiguous(field, reading, thousands);
  }

  figure(field: Field, most?: number): number | undefined {
    const decimal = this.decimal(field, most);
    // A target of 5.05E+01 is 50.5, but 1.23E+05 may have been 123,456.
    if (this.hasLostDigits(field, 0)) throw this.shortened(field);
    return decimal === undefined ? undefined : Number(decimal);
  }

  whole(field: Field): number | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (this.hasLostDigits(field, 0)) throw this.shortened(field);
    const [reading, thousands] = this.readings(field, text);
    if (thousands !== undefined && Number.isInteger(Number(reading)) && hasDecimalMark(text, this.style)) {
      throw this.ambiguous(field, reading, thousands);
    }
    const value = Number(thousands ?? reading);
    if (!Number.isSafeInteger(value)) throw this.fault(field, 'is not a whole number of at most 15 digits.');
    return value;
  }

  /** Whether the cell is in a spreadsheet's scientific form, with too few digits to reach this many decimals. */
  hasLostDigits(field: Field, places: number): boolean {
    const { trimmed } = this.#cell(field);
    const match = trimmed.includes('E') && SCIENTIFIC.exec(trimmed);
    return match ? (match[1]?.length ?? 0) < Number(match[2]) + places : false;
  }

  shortened(field: Field): InputError {
    return this.fault(field, 'was shortened by a spreadsheet. Format the column as text and enter it again.');
  }

  /** Whole numbers separated by spaces, commas or semicolons, with or without brackets. */
  list(field: Field, text = this.text(field)): number[] | undefined {
    if (text === undefined) return undefined;
    const cards = field === 'hands' && cardsNamed(text);
    if (cards) return cards;
    const entries = text.split(/[\s,;[\]()"']+/).filter((entry) => entry !== '');
    // A table tool writes a list of one as a number with decimals.
    if (entries.length === 1 && /^\d{1,3}\.0$/.test(text)) return [Number(text)];
    if (entries.every((entry) => /^(0?\d|[1-9]\d{1,2})$/.test(entry))) return entries.map(Number);
    this.refuseDate(field, text);
    throw this.fault(field, 'is not a list of tiles or cards. Separate them with spaces.');
  }

  words(field: Field): string[] | undefined {
    const text = this.text(field);
    const words = text === undefined ? undefined : wordsOf(text);
    if (text === undefined || words) return words;
    throw this.fault(field, 'is not a list of words. Separate them with spaces.');
  }

  decimals(field: Field, longest?: number): number[] {
    const text = this.text(field) ?? '';
    const decimals = decimalsOf(text, longest);
    if (decimals) return decimals;
    this.refuseDate(field, text);
    throw this.fault(field, 'is not a list of numbers for this game. Separate them with spaces.');
  }

  /** Lists separated by bars, slashes, semicolons or brackets. */
  lists(field: Field): number[][] | undefined {
    return this.text(field)
      ?.split(/[|/;\n]|\][\s,]*\[/)
      .map((part) => this.list(field, part) ?? []);
  }
}
