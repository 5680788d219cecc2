// How far a method's fits are beyond luck, as a likelihood ratio: how much likelier they are if the site uses the
// method than if it does not. For an unrelated method the ratio ever reaches 1 ÷ p with a chance of at most p, however
// often one looks as the rounds come in (Ville's inequality).

export interface TriedRound {
  /** An upper bound on the chance that an unrelated method fits it. */
  luck: number;
  fits: boolean;
}

/** The share of rounds that a site's true method may fit, the others being altered, and the weight of each guess. */
const HONESTY = [
  [1, 0.6],
  [0.95, 0.2],
  [0.7, 0.2],
] as const;

/** The logarithm of one round's ratio. */
export function weightOf({ luck, fits }: TriedRound, honesty: number): number {
  if (luck >= honesty) return 0;
  return Math.log(fits ? honesty / luck : (1 - honesty) / (1 - luck));
}

/** A bound on the chance that one unrelated method fits so well. It may be above 1. */
export function chanceOf(rounds: readonly TriedRound[]): number {
  const ratios = HONESTY.map(
    ([honesty, weight]) =>
      weight * Math.exp(rounds.reduce((sum, round) => sum + weightOf(round, honesty), 0)),
  );
  return 1 / ratios.reduce((sum, ratio) => sum + ratio);
}

/**
 * How many times over the method tried in this place, from 1, must beat the limit. The inverses add up to at most 1
 * over all the places, so the limit holds for the whole search, and a common method needs fewer rounds than a rare one.
 */
export const handicapOf = (place: number, places: number): number =>
  2 * Math.min(places, place * (1 + Math.log(places)));
