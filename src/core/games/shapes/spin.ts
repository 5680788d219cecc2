import type { DrawOf } from '../../schemes/spec.ts';
import { unevenness } from '../../schemes/stream.ts';
import type { Game, Result, Term, Terms } from '../game.ts';
import { alike, print } from './code.ts';
import { asWhole, type FieldOf } from './notation.ts';

/** One of so many equal places, counted from 0, or one of the draw's `pockets`. */
export function oneSpin<T extends Term, R extends FieldOf<number>>(
  field: R,
  placesOf: (terms: Terms<T>) => number,
): Game<T, R, DrawOf<'each'>> {
  const sizeOf = (terms: Terms<T>, { pockets }: DrawOf<'each'>) => pockets?.length ?? placesOf(terms);
  return {
    draws: ['each'],
    result: field,
    settings: [],
    deal(stream, draw, terms) {
      const index = stream.below(sizeOf(terms, draw));
      const place = draw.pockets?.[index] ?? index;
      if (stream.trace) stream.note({ gives: place });
      return { [field]: place } as Result<R>;
    },
    shows: (shown) => shown[field] !== undefined,
    fits: (dealt, shown) => dealt[field] === shown[field],
    canGive: (shown, terms, draw) => Number(shown[field] ?? 0) < sizeOf(terms, draw),
    falseFitChance: (_shown, terms, { numbers, draw }) =>
      unevenness(numbers, sizeOf(terms, draw)) / sizeOf(terms, draw),
    notation: asWhole(field),
    program: (terms, draw) =>
      print(
        field,
        alike(
          draw.pockets
            ? `[${draw.pockets.join(', ')}][below(${draw.pockets.length})]`
            : `below(${placesOf(terms)})`,
        ),
      ),
  };
}
