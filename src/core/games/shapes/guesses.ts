import type { Prizes } from '../../payouts/prizes.ts';
import type { Climb } from '../../rules.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import type { Game, Terms } from '../game.ts';
import { hasItems } from './counting.ts';
import { listOfFaces, spelled } from './faces.ts';
import type { FieldOf } from './notation.ts';
import { type PaidGame, withLadder } from './pay.ts';

interface Guessing {
  faces: readonly string[];
  /** The most turns that a round can have. */
  most: number;
  turn(guess: string, face: string): 'won' | 'lost' | 'tied';
  prizes?(turns: number, offerAfter: (wins: number) => number): Prizes;
}

/** Automatic play goes this far, and so does a deal of which nothing more was seen. */
const USUAL_TURNS = 20;

/** The player names a face for each turn. Each win doubles the offer, and one loss ends the round. */
export function doubleOrNothing<R extends FieldOf<string[]>>(
  field: R,
  { faces, most, turn, prizes }: Guessing,
): PaidGame<'moves', R, DrawOf<'each'>> {
  const isPlayable = ({ moves = [] }: Terms<'moves'>) =>
    moves.length <= most && spelled(moves).every((guess) => faces.includes(guess));

  function climb(terms: Terms<'moves'>, shown: readonly string[]): Climb | undefined {
    if (!hasItems(terms.moves) || !isPlayable(terms)) return undefined;
    let safe = 0;
    for (const [place, guess] of spelled(terms.moves).entries()) {
      const face = shown[place];
      if (face === undefined) return undefined;
      if (turn(guess, face) === 'lost') return { safe, fell: true };
      if (turn(guess, face) === 'won') safe++;
    }
    return { safe, fell: false };
  }

  const game: Game<'moves', R, DrawOf<'each'>> = {
    ...listOfFaces<'moves', R>(field, {
      faces,
      length: ({ moves = [] }, shown) => Math.min(most, Math.max(USUAL_TURNS, moves.length, shown)),
    }),
    settings: [{ name: 'moves', kind: 'list', values: faces, decides: 'payout' }],
    problem: (terms) => (isPlayable(terms) ? undefined : 'moves'),
    choices: { term: 'moves' },
  };
  return withLadder(
    game,
    {
      height: ({ moves = [] }) => Math.min(most, Math.max(USUAL_TURNS, moves.length)),
      choices: () => 2,
      safeChoices: () => 1,
      asked: ({ moves }) => moves?.length,
      climb: (terms, result) => climb(terms, spelled(result[field])),
    },
    prizes && {
      prizes: ({ moves }, offerAfter) => (hasItems(moves) ? prizes(moves.length, offerAfter) : undefined),
      allTied: ({ moves = [] }) => faces.length ** -moves.length,
    },
  );
}
