import { approximate, times } from '../../money.ts';
import { ladderPricing, offer } from '../../payouts/ladder.ts';
import type { Pricing } from '../../payouts/pricing.ts';
import { isShownAs, Prizes, singlePrize } from '../../payouts/prizes.ts';
import type { Ladder } from '../../rules.ts';
import type { Draw } from '../../schemes/spec.ts';
import type { Field, Game, Result, Term, Terms } from '../game.ts';
import { sumOf } from './counting.ts';

/** The pay of a game whose prizes are its own, the same wherever it is played. */
export interface Pay<T extends Term, R extends Field> {
  /** For each unit staked. Undefined where the terms or the result say too little. */
  prize(terms: Terms<T>, result: Result<R>): number | undefined;
  prizes(terms: Terms<T>): Prizes | undefined;
}

export type PaidGame<T extends Term, R extends Field, D extends Draw> = Game<T, R | 'multiplier', D> & {
  pricing: Pricing;
};

/** Room for the unevenness of 32-bit floats, over all the draws of a round. */
const UNEVENNESS = 1.02;
/** How a result that is only the multiplier paid is written: `pays 1.5` or `1.5×`. `1,500` could be two figures. */
const PAYS = /^\s*(?:pays\s+|(?=.*[x×]))(\d+(?:\.\d+|,\d\d?)?)\s*[x×]?\s*$/i;

function pricingOf(prize: Pay<Term, Field>['prize'], { prizes }: Pay<Term, Field>): Pricing {
  return {
    pays: () => undefined,
    winChance: (terms) => prizes(terms)?.winChance,
    odds(terms, result) {
      const paid = prize(terms, result);
      return paid === undefined ? undefined : prizes(terms)?.odds(paid);
    },
  };
}

/**
 * Lets the multiplier paid stand for a result that was not shown. A diamonds bet that paid 2 fits any seeds that
 * deal two pairs, and no others. `doubts` are further ways in which the site may pay, which fit too.
 */
export function withPay<T extends Term, R extends Field, D extends Draw>(
  game: Game<T, R, D>,
  pay: Pay<T, R>,
  ...doubts: Pay<T, R>[]
): PaidGame<T, R, D> {
  type Paid = Result<R | 'multiplier'>;
  const pays = [pay, ...doubts];
  const paidIn = ({ multiplier }: Result<'multiplier'>) => multiplier;
  const prize = (terms: Terms<T>, result: Paid) => pay.prize(terms, result) ?? paidIn(result);
  const pricing = game.pricing ?? pricingOf(prize, pay);

  /** Undefined where no multiplier was shown, or the terms do not say which there can be. */
  function chanceOfPaid(shown: Paid, terms: Terms<T>): number | undefined {
    const paid = paidIn(shown);
    if (paid === undefined || !pay.prizes(terms)) return undefined;
    return UNEVENNESS * sumOf(pays.map((each) => each.prizes(terms)?.chanceOf(paid) ?? 0));
  }

  const isResultWrong: Game<T, R, D>['fits'] = (dealt, shown, draw, terms) =>
    game.shows(shown) && !game.fits(dealt, shown, draw, terms);

  return {
    ...game,
    alsoShows: [...(game.alsoShows ?? []), 'multiplier'],
    deal: (...round) => game.deal(...round) as Paid,
    shows: (shown) => game.shows(shown) || paidIn(shown) !== undefined,
    fits(dealt, shown, draw, terms) {
      if (isResultWrong(dealt, shown, draw, terms)) return false;
      const paid = paidIn(shown);
      return (
        paid === undefined || pays.some((each) => isShownAs(each.prize(terms, dealt) ?? Number.NaN, paid))
      );
    },
    canGive: (shown, terms, draw) => game.canGive(shown, terms, draw) && chanceOfPaid(shown, terms) !== 0,
    doubt(dealt, shown, terms, draw) {
      const isUntold = paidIn(shown) !== undefined && pay.prize(terms, dealt) === undefined;
      return isUntold && !isResultWrong(dealt, shown, draw, terms) ? 'outcome-not-seen' : undefined;
    },
    falseFitChance: (shown, terms, spec) =>
      Math.min(
        game.shows(shown) ? game.falseFitChance(shown, terms, spec) : 1,
        chanceOfPaid(shown, terms) ?? 1,
      ),
    wins(terms, result) {
      const paid = prize(terms, result);
      return paid === undefined ? undefined : paid > 0;
    },
    pricing: {
      ...pricing,
      pays(terms, result, edge) {
        const paid = prize(terms, result);
        return pricing.pays(terms, result, edge) ?? (paid === undefined ? undefined : times(paid));
      },
    },
    notation: {
      holds: game.notation.holds,
      write: (result) =>
        game.notation.write(result) ?? (paidIn(result) === undefined ? undefined : `pays ${paidIn(result)}`),
      read(text) {
        // Where the result is itself a decimal, its own reader knows better what `1.000×` means.
        const isOwn = game.notation.holds === 'decimal' && !/pays/i.test(text.raw);
        const paid = isOwn ? undefined : PAYS.exec(text.raw)?.[1]?.replace(',', '.');
        return (paid ? { multiplier: Number(paid) } : game.notation.read(text)) as Paid;
      },
    },
  };
}

/** The percentage that the games on a ladder below keep, once. */
const LADDER_EDGE = 2;

/** The odds of a game whose choices can tie. */
export interface Ties<T extends Term> {
  prizes(terms: Terms<T>, offerAfter: (steps: number) => number): Prizes | undefined;
  /** The chance that every choice ties. */
  allTied(terms: Terms<T>): number;
}

/** A game in which each choice raises the offer or loses the stake. */
export function withLadder<T extends Term, R extends Field, D extends Draw>(
  game: Game<T, R, D>,
  ladder: Ladder,
  ties?: Ties<T>,
): PaidGame<T, R, D> {
  const pricing = ladderPricing(ladder);
  // Nobody knows what ties alone pay. The stake fits, with or without the edge, and nothing else is a mismatch.
  const afterTies = (back: number): Pay<T, R> => ({
    prize(terms, result) {
      const climb = ladder.climb(terms, result);
      return climb?.safe === 0 && !climb.fell ? back : undefined;
    },
    prizes: (terms) => ties && new Prizes([[back, ties.allTied(terms)]]),
  });
  return withPay<T, R, D>(
    { ...game, ladder, climb: ladder.climb, pricing },
    {
      prize(terms, result) {
        const ratio = pricing.pays(terms, result, LADDER_EDGE);
        return ratio && approximate(ratio);
      },
      prizes(terms) {
        const offerAfter = (steps: number) =>
          approximate(offer(ladder, terms, steps, LADDER_EDGE) ?? times(0));
        if (ties) return ties.prizes(terms, offerAfter);
        const chance = pricing.winChance(terms, LADDER_EDGE);
        return chance === undefined ? undefined : singlePrize(offerAfter(ladder.asked(terms) ?? 0), chance);
      },
    },
    ...(ties ? [1, 1 - LADDER_EDGE / 100].map(afterTies) : []),
  );
}
