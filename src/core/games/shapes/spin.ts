import type { DrawOf } from '../../schemes/spec.ts';
import { unevenness } from '../../schemes/stream.ts';
import type { Game, Result, Term, Terms } from '../game.ts';
import { alike, print } from './code.ts';
import { asWhole, type FieldOf } from './notation.ts';

/** One of so many equal places, counted from 0. */
export function oneSpin<T extends Term, R extends FieldOf<number>>(
  field: R,
  placesOf: (terms: Terms<T>) => number,
): Game<T, R, DrawOf<'each'>> {
  return {
    draws: ['each'],
    result: field,
    settings: [],
    deal(stream, _draw, terms) {
      const place = stream.below(placesOf(terms));
      if (stream.trace) stream.note({ gives: place });
      return { [field]: place } as Result<R>;
    },
    shows: (shown) => shown[field] !== undefined,
    fits: (dealt, shown) => dealt[field] === shown[field],
    canGive: (shown, terms) => Number(shown[field] ?? 0) < placesOf(terms),
    falseFitChance: (_shown, terms, { numbers }) => unevenness(numbers, placesOf(terms)) / placesOf(terms),
    notation: asWhole(field),
    program: (terms) => print(field, alike(`below(${placesOf(terms)})`)),
  };
}
