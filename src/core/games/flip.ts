import { doubleOrNothing } from './shapes/guesses.ts';

export const flip = doubleOrNothing('flips', {
  faces: ['tails', 'heads'],
  most: 20,
  turn: (guess, side) => (guess === side ? 'won' : 'lost'),
});
