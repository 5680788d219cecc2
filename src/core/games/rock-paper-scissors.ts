import { Prizes } from '../payouts/prizes.ts';
import { choose, repeat } from './shapes/counting.ts';
import { doubleOrNothing } from './shapes/guesses.ts';

/** Each beats the one before it. */
const THROWS = ['rock', 'paper', 'scissors'];
const TURNS = ['tied', 'won', 'lost'] as const;

export const rockPaperScissors = doubleOrNothing('throws', {
  faces: THROWS,
  // A round played by hand has no last turn. This is as many as a record holds.
  most: 128,
  turn: (guess, house) => TURNS.at(THROWS.indexOf(guess) - THROWS.indexOf(house)) ?? 'tied',
  // Nobody knows what a cash-out after ties alone pays, so that has no row.
  prizes: (turns, offerAfter) =>
    new Prizes([
      [0, 1 - (2 / 3) ** turns],
      ...repeat(turns, (ties) => [offerAfter(turns - ties), choose(turns, ties) / 3 ** turns] as const),
    ]),
});
