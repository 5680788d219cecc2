// A bet that pays one prize or nothing returns its chance times that prize.
import { dice, hundredths } from '../games/dice.ts';
import { primeDice } from '../games/prime-dice.ts';
import { numberOf, percentAfter } from '../money.ts';
import type { Params } from '../play.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Bet } from './bet.ts';
import type { Bets } from './bets.ts';
import { type GameAtSite, isListedCrash, isPlausible, MOST_RETURN } from './game-at-site.ts';
import type { Claim } from './offer.ts';
import { admits, type Price, shownPrice } from './price.ts';
import { exactly, mayBeCapped, Offering, PriceList, spanOfPrize, type Valuation } from './price-list.ts';

const ROLLS = 10_000;
/** Sites differ on whether there is a roll of 100.00, and on who wins a tie. */
export const ROLL_DOUBT = 1 / ROLLS;

/** Of a multiplier: far less than any return is told by. */
const FINE = 1e-5;

/** The share of the rolls from 0.00 to 99.99 that win. */
export function diceChance(params: Params): number | undefined {
  const { target, condition } = params;
  if (target === undefined || condition === undefined) return primeDice.pricing.winChance(params, 0);
  const winning = condition === 'under' ? hundredths(target) : ROLLS - hundredths(target);
  return winning > 0 && winning < ROLLS ? winning / ROLLS : undefined;
}

/** The chance that a limbo result reaches the target, by the formula that deals it. */
function chanceByFormula({ formula, edge, bust, max, nearest, places }: DrawOf<'limbo'>, target: number) {
  if (target > (max ?? target)) return undefined;
  const back = percentAfter(edge) / 100;
  const line = target - (nearest ? 0.5 * 10 ** -places : 0);
  const chance =
    formula === 'discounted'
      ? 0.99 / (Math.ceil((100 * line) / back - 1e-9) / 100 - 0.01)
      : back / (line - (formula === 'shifted' ? 1 - back : 0));
  if (typeof bust !== 'object') return chance;
  // Without digits of its own, the bust takes the lowest floats, which are low results unless the formula is 1 ÷ f.
  const lost = 1 / bust.every;
  if (bust.digits !== undefined) return chance * (1 - lost);
  const isLowFirst = formula === 'complement' || formula === 'shifted' || formula === 'discounted';
  return isLowFirst ? Math.min(chance, 1 - lost) : Math.max(0, chance - lost);
}

abstract class Threshold extends Offering {
  /** Where the last bet went. One that shows no price goes there too. */
  private bets: Bets | undefined;
  /** The multiplier of those bets, once it is so fine that no payout can tell more. */
  private multiplier: string | undefined;
  private prize = 0;

  constructor(
    protected readonly at: GameAtSite,
    protected readonly params: Params,
  ) {
    super();
  }

  /** The price of the prize, if the bet shows it. `price` is what it was paid. */
  protected abstract offered(bet: Bet, price: Price | undefined): Price | undefined;
  protected abstract valuation(price: Price | undefined, bets: Bets, list: PriceList): Valuation;

  /** The last bet's, if this one won the same prize. With many targets, that is quicker to see than its price is to find. */
  repeated({ multiplier, payout }: Bet, stake: number, claim: Claim | undefined): Bets | undefined {
    if (multiplier === undefined || multiplier !== this.multiplier || this.bets?.claim !== claim)
      return undefined;
    return Math.abs(numberOf(payout) / stake - this.prize) < FINE ? this.bets : undefined;
  }

  take(bet: Bet, paid: Price | undefined, claim: Claim | undefined): Bets {
    const price = this.offered(bet, paid);
    if (!price && this.bets && this.bets.claim === claim) return this.bets;
    const list = this.current?.fits(0, price)
      ? this.current
      : this.turnTo(
          (earlier) => earlier.fits(0, price),
          () => new PriceList(undefined, undefined, bet.at),
        );
    list.learn(0, price);
    if (price && bet.multiplier !== undefined) list.isStated = true;
    if (price) {
      this.multiplier = price.grain < FINE && !price.cap ? bet.multiplier : undefined;
      this.prize = price.value;
    }
    this.bets = list.betsOf(claim, 1);
    return this.bets;
  }

  valuations(): Valuation[] {
    return this.lists.flatMap((list) =>
      list.groups.map((bets) => this.valuation(list.prices[0], bets, list)),
    );
  }
}

export class Roll extends Threshold {
  private readonly chance = this.at.payout?.winChance(this.params) ?? diceChance(this.params);

  private see(roll: number): void {
    this.at.highestNumber = Math.max(this.at.highestNumber, roll);
    this.at.hasFineRolls ||= !Number.isInteger(roll);
  }

  protected offered(bet: Bet, price: Price | undefined): Price | undefined {
    if (!this.at.payout || this.at.isGuessed) this.see(bet.outcome?.roll ?? 0);
    // The prize of the wins before needs no look at the result, which is dear to read.
    if (price && this.current?.prices[0] && this.current.fits(0, price)) return price;
    // A prize for what we take to be a loss shows that we misread the bet.
    if (price) return bet.outcome && dice.wins?.(bet.params, bet.outcome) === false ? undefined : price;
    // Many sites state the prize of a bet that lost, and others leave anything there.
    if (bet.readByGuess || bet.multiplier === '0') return undefined;
    const multiplier = numberOf(bet.multiplier);
    const percent = multiplier * (this.chance ?? 0) * 100;
    return multiplier > 1 && percent >= 85 && percent <= 101 && multiplier !== bet.outcome?.roll
      ? shownPrice(multiplier, false, bet.multiplier)
      : undefined;
  }

  protected valuation(price: Price | undefined, bets: Bets, list: PriceList): Valuation {
    const { chance, params, at } = this;
    // Its dice may go up to 9,999.
    if (chance === undefined || at.highestNumber > 100) return { bets };
    const usual = this.usualPrize();
    // Players ask for 100× and are given its chance. A limit on that is the least chance that they can choose.
    const isAskedFor = price?.cap === 'multiplier' && isPlausible(price.value * chance * 100);
    if (!price || (!isAskedFor && mayBeCapped(price, chance, bets.claim)))
      return usual ? { bets, span: exactly(usual * chance * 100) } : { bets };
    // Where rolls may be whole numbers, a tie is one roll in a hundred.
    const mayBeWhole = at.isGuessed && !at.hasFineRolls && Number.isInteger(params.target);
    const doubt = mayBeWhole ? 0.01 : params.target === undefined ? 2 * ROLL_DOUBT : ROLL_DOUBT;
    const isOneFewer = !at.payout && price.low * chance > 1.001 && chance > doubt;
    const span = spanOfPrize(price, isOneFewer ? chance - doubt : chance, usual);
    if (span.lowest > MOST_RETURN) return { bets };
    if (at.mayBeMisread) {
      const mayBeProfit =
        !list.isStated && admits(price, Number(bets.claim?.percent ?? 99) / 100 / chance - 1);
      if (mayBeProfit || !isPlausible(span.highest)) return { bets };
    }
    return { bets, span, most: price.high * (at.payout && usual ? chance * 1.0001 : chance + doubt) * 100 };
  }

  private usualPrize(): number | undefined {
    const { condition, lower = 0, upper = 0, inverted } = this.params;
    const inRange = inverted ? (lower > 0 ? 0 : upper + 0.01) : (lower + upper) / 2;
    const roll = condition ? (condition === 'over' ? 100 : 0) : inRange;
    return this.at.payout?.multiplier(this.params, { roll }) || undefined;
  }
}

/** Limbo and crash pay their target. Their edge lies in the deal, which no price shows. */
export class Reach extends Threshold {
  protected offered(bet: Bet, price: Price | undefined): Price | undefined {
    const { target = 0 } = this.params;
    // What stands as the multiplier may be the result, and a player may cash out before the target.
    const isPrize = price && price.low <= target && (bet.outcome?.result ?? target) >= target;
    return isPrize && (!this.at.rule?.reachChance || admits(price, target)) ? price : undefined;
  }

  private chance(): number | undefined {
    const { params, at } = this;
    const { target = 0, edge } = params;
    if (at.rule?.reachChance) return at.rule.reachChance(params);
    if (at.rule?.payout) return at.rule.payout.winChance(params);
    const draw = at.rule?.variants[0].spec(params).draw;
    if (draw?.kind === 'limbo') return chanceByFormula(draw, target);
    return edge !== undefined && edge >= 0 && edge < 100 ? percentAfter(edge) / 100 / target : undefined;
  }

  protected valuation(price: Price | undefined, bets: Bets, list: PriceList): Valuation {
    const { target = 0, edge } = this.params;
    if (!(target > 1)) return { bets };
    const chance = this.chance();
    const mayBeProfit = price && this.at.mayBeMisread && !list.isStated && admits(price, target - 1);
    if (!price || mayBeProfit || (!admits(price, target) && mayBeCapped(price, 1 / target, undefined))) {
      if (!chance) return { bets };
      const span = exactly(target * chance * 100);
      return this.at.isFormulaShown && isListedCrash(this.at)
        ? { bets, span, most: span.highest }
        : { bets, span };
    }
    const prize = admits(price, target) ? target : price.high;
    // No deal is kinder than even odds.
    const atEvenOdds = (prize / target) * 100;
    if (this.at.mayBeMisread && !isPlausible(atEvenOdds)) return { bets };
    if (chance === undefined)
      return prize < target
        ? { bets, span: { lowest: 0, highest: atEvenOdds, isRange: true }, most: atEvenOdds }
        : { bets };
    const span = spanOfPrize(price, chance, target);
    if (this.at.isFormulaShown || edge !== undefined) return { bets, span, most: prize * chance * 100 };
    return prize < target ? { bets, span, most: atEvenOdds } : { bets, span };
  }
}

/** A game whose prizes are its own, such as cases or darts. Its bets show too few of them, so the site's rule tells. */
export class FixedPrizes extends Offering {
  private mean: number | undefined;
  private readonly list = new PriceList(undefined, undefined, undefined);

  constructor(private readonly at: GameAtSite) {
    super();
  }

  take({ params, outcome }: Bet, _price: Price | undefined, claim: Claim | undefined): Bets {
    if (outcome) this.mean ??= this.at.payout?.odds(params, outcome)?.mean;
    return this.list.betsOf(claim, 1);
  }

  valuations(): Valuation[] {
    const { mean } = this;
    return this.list.groups.map((bets) => (mean ? { bets, span: exactly(mean * 100) } : { bets }));
  }
}
