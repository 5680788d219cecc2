import type { DrawOf } from '../../schemes/spec.ts';
import { unevenness } from '../../schemes/stream.ts';
import type { Game, Result, Term, Terms } from '../game.ts';
import { alike, listOf, printList } from './code.ts';
import { hasItems, repeat, startsWith } from './counting.ts';
import { asWords, type FieldOf } from './notation.ts';

interface Faces<T extends Term> {
  /** In the order of their numbers. */
  faces: readonly string[];
  /** Other names that a face is known by. */
  aliases?: ReadonlyMap<string, string>;
  /** How many a round has, given how many were shown. */
  length(terms: Terms<T>, shown: number): number;
}

/** The faces as the game names them, in any letter case. */
export const spelled = (shown: readonly string[] = [], aliases?: Faces<never>['aliases']): string[] =>
  shown.map((face) => aliases?.get(face.toLowerCase()) ?? face.toLowerCase());

/** A list in which each entry is one of a few equally likely faces, as with a coin. */
export function listOfFaces<T extends Term, R extends FieldOf<string[]>>(
  field: R,
  { faces, aliases, length }: Faces<T>,
): Game<T, R, DrawOf<'each'>> {
  const facesIn = (result: Result<R> | undefined): string[] => spelled(result?.[field], aliases);
  const inOrder = ({ reversed }: DrawOf<'each'>) => (reversed ? faces.toReversed() : faces);
  return {
    draws: ['each'],
    result: field,
    settings: [],
    deal(stream, draw, terms, shown) {
      const seen = shown?.[field]?.length ?? 0;
      const names = inOrder(draw);
      const dealt = repeat(draw.asShown ? Math.max(1, seen) : length(terms, seen), () => {
        const name = names[stream.below(faces.length)];
        if (stream.trace) stream.note({ name });
        return name;
      });
      return { [field]: dealt } as Result<R>;
    },
    shows: (shown) => hasItems(shown[field]),
    fits: (dealt, shown) => startsWith(dealt[field], facesIn(shown)),
    canGive(shown, terms) {
      const seen = facesIn(shown);
      return seen.length <= length(terms, seen.length) && seen.every((face) => faces.includes(face));
    },
    falseFitChance: (shown, _terms, { numbers }) =>
      (unevenness(numbers, faces.length) / faces.length) ** facesIn(shown).length,
    notation: asWords(field),
    program(_terms, draw, dealt) {
      const names = `[${inOrder(draw)
        .map((face) => `"${face}"`)
        .join(', ')}]`;
      return printList(field, listOf(facesIn(dealt).length, alike(`${names}[below(${faces.length})]`)));
    },
  };
}
