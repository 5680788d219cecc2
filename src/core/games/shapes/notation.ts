import type { Outcome, Params } from '../../play.ts';

/** A cell of a CSV, a field of the verifier or a flag. Each way to read it throws that source's own complaint. */
export interface ResultText {
  raw: string;
  /** `most` settles `24,895` where only one reading is possible. */
  decimal(most?: number): number;
  whole(): number;
  wholes(): number[];
  /** `longest`: how many there can be. */
  decimals(longest?: number): number[];
  /** In lower case. */
  words(): string[];
  /** Lists of whole numbers, such as `0 1 | 2 3`. */
  lists(): number[][];
}

/** How a game's result is written as plain text, and read back. */
export interface Notation<T extends keyof Params = keyof Params, R extends keyof Outcome = keyof Outcome> {
  /** What the text holds. It tells a reader whether a comma or a space may part two results. */
  holds: 'whole' | 'decimal' | 'list' | 'lists' | 'decimals' | 'words';
  write(result: Pick<Outcome, R>): string | undefined;
  read(text: ResultText): Pick<Outcome, R>;
  /** How many entries it has, where a part of it must not pass for the whole. */
  size?(terms: Pick<Params, T>): number | undefined;
}

/** The fields of an outcome that hold a `V`. */
export type FieldOf<V> = {
  [R in keyof Outcome]-?: NonNullable<Outcome[R]> extends V ? R : never;
}[keyof Outcome];

export const joined = (values: readonly (number | string)[] | undefined): string | undefined =>
  values?.join(' ');
export const joinedLists = (lists: readonly number[][] | undefined): string | undefined =>
  lists?.map(joined).join(' | ');

function oneField<V, R extends FieldOf<V>>(
  field: R,
  holds: Notation['holds'],
  read: (text: ResultText) => V,
  write: (value: V) => string | undefined,
): Notation<never, R> {
  return {
    holds,
    read: (text) => ({ [field]: read(text) }) as Outcome,
    write: (result) => (result[field] === undefined ? undefined : write(result[field] as V)),
  };
}

export const asWhole = <R extends FieldOf<number>>(field: R): Notation<never, R> =>
  oneField(field, 'whole', (text) => text.whole(), String);

export const asDecimal = <R extends FieldOf<number>>(field: R, most?: number): Notation<never, R> =>
  oneField(field, 'decimal', (text) => text.decimal(most), String);

export const asWholes = <R extends FieldOf<number[]>>(field: R): Notation<never, R> =>
  oneField(field, 'list', (text) => text.wholes(), joined);

export const asLists = <R extends FieldOf<number[][]>>(field: R): Notation<never, R> =>
  oneField(field, 'lists', (text) => text.lists(), joinedLists);

export const asDecimals = <R extends FieldOf<number[]>>(field: R): Notation<never, R> =>
  oneField(field, 'decimals', (text) => text.decimals(), joined);

export const asWords = <R extends FieldOf<string[]>>(field: R): Notation<never, R> =>
  oneField(field, 'words', (text) => text.words(), joined);
