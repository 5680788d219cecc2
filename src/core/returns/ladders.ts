// A ladder returns the chance of getting to a step times the offer there.
import { MAX_STAKE, numberOf } from '../money.ts';
import type { Params } from '../play.ts';
import type { Climb } from '../rules.ts';
import type { Bet } from './bet.ts';
import type { Bets } from './bets.ts';
import { fallsBeside, fallsThroughout, type Rung } from './falling.ts';
import { type GameAtSite, isPlausible } from './game-at-site.ts';
import { MOST_STEPS, reached, type StepChances } from './ladder-chances.ts';
import type { Claim, PayTable } from './offer.ts';
import { admits, isCompatible, narrow, type Price, type PriceReader, shownPrice } from './price.ts';
import {
  exactly,
  type Fall,
  mayBeCapped,
  Offering,
  PriceList,
  type Prices,
  spanOfPrize,
  type Valuation,
} from './price-list.ts';

/** No site pays more than even odds, so a reading under which it does is the wrong one. */
const EVEN = 1.001;
/** Two low offers can be equal because the edge or the rounding ate the rise. */
const LEAST_CAP = 2;
/** Other rounds are compared by this many of their rungs at each step. */
const RUNGS_KEPT = 4;

interface PricedRung extends Rung {
  price: Price;
  chance: number;
}

function rungsOf(prices: Prices, chances: readonly number[]): PricedRung[] {
  return prices.flatMap((price, at) => {
    const chance = chances[at];
    return price && chance
      ? { step: at + 1, low: price.low * chance, high: price.high * chance, price, chance }
      : [];
  });
}

/** From step to step the return changes by far less than one rank in 13 would change it. */
const isSmooth = (rungs: readonly Rung[]): boolean =>
  rungs.length > 1 &&
  rungs.every((rung, at) => Math.abs(rung.high / (rungs[at - 1]?.high ?? 1) - 0.975) < 0.045);

/** A site may send 0 for the pick that lost. An offer that no longer rises has met the site's limit. */
function dropEmptyAndCapped(offers: Prices): void {
  for (let at = 0; at < offers.length; at++) {
    const value = offers[at]?.value ?? 0;
    if (value >= LEAST_CAP && value === offers[at + 1]?.value) offers.fill(undefined, at);
    else if (!(value > 0 && value <= MAX_STAKE)) offers[at] = undefined;
  }
}

/** The bets on one ladder: the same board, level or cards. */
export abstract class Steps extends Offering {
  constructor(
    protected readonly at: GameAtSite,
    protected readonly params: Params,
    protected readonly reader: PriceReader,
  ) {
    super();
  }

  protected abstract climb(bet: Bet, price: Price | undefined): Climb | undefined;
  /** More than one where the chances are in doubt. */
  protected abstract readings(): StepChances[];

  /** The multipliers that the bet lists, one for each step. */
  protected listed(bet: Bet): readonly string[] | undefined {
    return bet.steps;
  }

  /** Undefined if it shows no more than what it was paid. */
  private offersOf(
    bet: Bet,
    safe: number,
    paid: Price | undefined,
    table: PayTable | undefined,
  ): Prices | undefined {
    if (bet.readByGuess || !(bet.steps || bet.ladder || table)) return undefined;
    const steps = this.listed(bet);
    const offers: Prices = [];
    if (bet.ladder) for (const payout of bet.ladder) offers.push(this.reader.ofPayout(bet, payout, false));
    else if (steps?.length) {
      for (let at = 0; at < Math.min(safe, steps.length); at++)
        offers.push(shownPrice(numberOf(steps[at]), false, steps[at]));
    } else if (table)
      for (const pay of table.pays) offers.push(pay === null ? undefined : shownPrice(pay, false));
    else return undefined;
    dropEmptyAndCapped(offers);
    const last = offers[safe - 1];
    // Some sites list their steps before the edge. What was paid is then the only price.
    if (paid && last && !isCompatible(last, paid)) return paid.cap ? offers : undefined;
    if (paid && last) narrow(last, paid);
    else if (paid && offers.length < safe) offers[safe - 1] = paid;
    return offers;
  }

  take(bet: Bet, price: Price | undefined, claim: Claim | undefined, table: PayTable | undefined): Bets {
    const climb = this.climb(bet, price);
    const safe = Math.min(climb?.safe ?? 0, MOST_STEPS);
    // The stake alone may have been given back.
    const paid = price && safe > 0 && !climb?.fell && price.value !== 1 ? price : undefined;
    const offers = this.offersOf(bet, safe, paid, table);
    let list = this.current;
    if (!list || !fits(list, offers, safe, paid)) {
      list = this.turnTo(
        (earlier) => fits(earlier, offers, safe, paid),
        () => new PriceList(undefined, undefined, bet.at),
      );
    }
    if (offers) {
      let count = 0;
      for (let at = 0; at < offers.length; at++) {
        list.learn(at, offers[at]);
        if (offers[at]) count++;
      }
      if (count > 1) list.isOneLadder = true;
    } else list.learn(safe - 1, paid);
    if (offers || (paid && bet.multiplier !== undefined)) list.isStated = true;
    return list.betsOf(claim, climb ? safe + Number(climb.fell) : 0);
  }

  /** The chance of getting to each step. Of several readings it takes the one that is kindest to the site. */
  private chancesFor({ prices }: PriceList): number[] | undefined {
    const readings = this.readings().map(reached);
    const [first] = readings;
    if (readings.length === 1 || (first && this.at.game !== 'tower' && isSmooth(rungsOf(prices, first))))
      return first;
    let kindest: { chances: number[]; most: number } | undefined;
    for (const chances of readings) {
      const rungs = rungsOf(prices, chances);
      const most = rungs.at(-1)?.high ?? 0;
      if (most > (kindest?.most ?? 0) && rungs.every(({ low }) => low <= EVEN)) kindest = { chances, most };
    }
    return kindest?.chances ?? (this.at.game === 'tower' ? undefined : first);
  }

  /** The rungs that can be relied on. */
  private rungsIn(list: PriceList, chances: readonly number[]): PricedRung[] {
    const claim = list.groups.at(-1)?.claim;
    const rungs = rungsOf(list.prices, chances).filter(
      ({ price, chance }) => !mayBeCapped(price, chance, claim),
    );
    if (!this.at.mayBeMisread) return rungs;
    const due = Number(claim?.percent ?? 99) / 100;
    const isMisread = ({ step, high, price, chance }: PricedRung) =>
      !isPlausible(high ** (1 / step) * 100) || (!list.isStated && admits(price, due / chance - 1));
    return rungs.some(isMisread) ? [] : rungs;
  }

  /** Each price list with its rungs, which the game's other ladders are compared with. */
  priced(): PricedList[] {
    return this.lists.map((list) => {
      const chances = this.chancesFor(list) ?? [];
      const usual = (step: number) => this.at.payout?.stepMultiplier(this.params, step);
      return { list, chances, rungs: this.rungsIn(list, chances), usual };
    });
  }
}

interface PricedList {
  list: PriceList;
  chances: number[];
  rungs: PricedRung[];
  usual(step: number): number | undefined;
}

function fits(list: PriceList, offers: Prices | undefined, safe: number, paid: Price | undefined): boolean {
  if (!offers) return !paid || list.fits(safe - 1, paid);
  for (let at = 0; at < offers.length; at++) if (!list.fits(at, offers[at])) return false;
  return true;
}

function fallTo(rung: PricedRung, { rungs: [start], usual }: PricedList): Fall {
  const percentAt = ({ price, chance, step }: PricedRung): number => {
    const { lowest, isRange } = spanOfPrize(price, chance, usual(step));
    return isRange ? price.value * chance * 100 : lowest;
  };
  const percent = percentAt(rung);
  const kept = (percent / 100) ** (1 / rung.step) * 100;
  const first = start?.step === 1 ? percentAt(start) : kept;
  return { step: rung.step, percent, first, perStep: (percent / first) ** (1 / (rung.step - 1)) * 100 };
}

function valueList(priced: PricedList, others: readonly Rung[]): Valuation[] {
  const { list, chances, rungs, usual } = priced;
  const isFalling = list.isOneLadder && fallsThroughout(rungs);
  const isClimbed = list.groups.some(({ step }) => step > 1);
  return list.groups.map((bets): Valuation => {
    const { step, claim } = bets;
    const [chance, byRule] = [chances[step - 1], usual(step)];
    const own = rungs.find((rung) => rung.step === step);
    // A round that lost was not shown the offer that it went for. The last that it did see stands for it.
    const rung = own ?? (list.isOneLadder ? rungs.findLast((one) => one.step < step) : undefined);
    if (!rung) return chance && byRule ? { bets, span: exactly(byRule * chance * 100) } : { bets };
    const span = spanOfPrize(rung.price, rung.chance, usual(rung.step));
    // Where the price is the site's known one, so is its first step.
    const first = admits(rung.price, usual(rung.step) ?? 0) ? (usual(1) ?? 0) * (chances[0] ?? 0) : 0;
    const beside = first > 0 ? [...others, { step: 1, low: first, high: first }] : others;
    const falls = isFalling || fallsBeside(rung, beside, claim);
    // A ladder on show is the same fact before anyone has climbed it.
    const end = rung.step > 1 ? rung : isClimbed ? undefined : rungs.at(-1);
    return { bets, span, most: rung.high * 100, fall: falls && end ? fallTo(end, priced) : undefined };
  });
}

/** The returns of all the ladders of one game. */
export function valueLadders(ladders: readonly Steps[]): Valuation[] {
  const lists = ladders.flatMap((ladder) => ladder.priced());
  const byStep = new Map<number, PricedRung[]>();
  for (const rung of lists.flatMap(({ rungs }) => rungs)) {
    const kept = byStep.get(rung.step) ?? [];
    // The finest say the most, and each other return is one more to compare with.
    const alike = kept.findIndex((other) => other.low <= rung.high && rung.low <= other.high);
    const other = kept[alike];
    if (other && rung.high - rung.low < other.high - other.low) kept[alike] = rung;
    else if (!other && kept.length < RUNGS_KEPT) kept.push(rung);
    byStep.set(rung.step, kept);
  }
  const others = [...byStep.values()].flat();
  return lists.flatMap((list) => valueList(list, others));
}
