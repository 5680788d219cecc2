import { percentAfter } from '../money.ts';
import { type Pricing, singlePrizeOdds } from '../payouts/pricing.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { dice, HIGHEST_ROLL, hundredths } from './dice.ts';
import type { Game, Result, Terms } from './game.ts';
import { sumOf } from './shapes/counting.ts';

const ENDS = ['lower', 'upper', 'secondLower', 'secondUpper'] as const;
type Term = (typeof ENDS)[number] | 'inverted';

/** The ranges of rolls that win: between two ends, outside them, or between either of two pairs. */
function winningRanges({
  lower,
  upper,
  inverted,
  secondLower,
  secondUpper,
}: Terms<Term>): [number, number][] {
  if (lower === undefined || upper === undefined) return [];
  const second = secondLower === undefined || secondUpper === undefined ? [] : [secondLower, secondUpper];
  const ends = inverted ? [0, lower, upper, HIGHEST_ROLL] : [lower, upper, ...second];
  const isInOrder = ends.every((end, place) => end >= (ends[place - 1] ?? 0) && end <= HIGHEST_ROLL);
  return isInOrder ? ends.flatMap((end, place) => (place % 2 ? [[ends[place - 1] ?? 0, end]] : [])) : [];
}

/** No source says whether a roll on the end of a range wins. */
function wins(terms: Terms<Term>, { roll }: Result<'roll'>): boolean | undefined {
  const ranges = winningRanges(terms);
  if (roll === undefined || ranges.length === 0) return undefined;
  if (ranges.flat().some((end) => hundredths(end) === hundredths(roll))) return undefined;
  return ranges.some(([from, to]) => roll > from && roll < to);
}

const widthOf = (terms: Terms<Term>): number =>
  sumOf(winningRanges(terms).map(([from, to]) => hundredths(to) - hundredths(from)));

const pricing: Pricing = {
  pays(terms, result, edge) {
    const won = wins(terms, result);
    return won === undefined
      ? undefined
      : { top: [won ? percentAfter(edge) : 0, 100], bottom: [widthOf(terms) || 1] };
  },
  winChance: (terms) => widthOf(terms) / 10_000 || undefined,
  odds(terms, result, edge) {
    const [won, width] = [wins(terms, result), widthOf(terms)];
    return won === undefined || width === 0
      ? undefined
      : singlePrizeOdds(width / 10_000, (percentAfter(edge) * 100) / width, won);
  },
};

/** A roll of dice, with a bet on one range or two. */
export const primeDice = {
  ...(dice as Game<never, 'roll', DrawOf<'roll' | 'sliding-roll'>>),
  settings: [
    ...ENDS.map((name) => ({ name, kind: 'number', min: 0, max: HIGHEST_ROLL, decides: 'payout' }) as const),
    { name: 'inverted', kind: 'flag', decides: 'payout' },
  ],
  wins,
  pricing,
} satisfies Game<Term, 'roll', DrawOf<'roll' | 'sliding-roll'>>;
