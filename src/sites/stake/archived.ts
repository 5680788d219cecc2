import * as v from 'valibot';
import { DecimalSchema } from '../../core/play.ts';

// What a field of a state in the bet archive must hold. Numbers stay text, as they do in a reply.

const number = v.pipe(DecimalSchema, v.transform(Number), v.finite());

export const figure = v.pipe(number, v.transform(String));

export const wholeUpTo = (most: number) => v.pipe(number, v.integer(), v.maxValue(most), v.transform(String));

export const whole = wholeUpTo(Number.MAX_SAFE_INTEGER);

export const listOf = <S extends v.GenericSchema>(item: S, most: number) =>
  v.pipe(v.array(item), v.maxLength(most));

export const wholes = listOf(whole, 128);

/** A risk or a difficulty. `very high` becomes `very-high`: an unknown level, and not a missing one. */
export const level = v.pipe(
  v.string(),
  v.maxLength(64),
  v.transform((name) => name.slice(0, 40).replace(/[^\w.-]|^$/g, '-')),
);
