import type { Bet } from './bet.ts';
import { Bets } from './bets.ts';
import type { Claim, ListedTable, PayTable, Period } from './offer.ts';
import { isCompatible, narrow, type Price } from './price.ts';
import type { TableReturn } from './report.ts';

/** By a table's entry, or by a ladder's step from 0. A threshold has one. */
export type Prices = (Price | undefined)[];

/** Prices that agree with each other, and the bets that were placed while they held. */
export class PriceList {
  readonly prices: Prices = [];
  readonly groups: Bets[] = [];
  /** By step. */
  private readonly latest: (Bets | undefined)[] = [];
  /** One round showed several of them, so a fall between them is no change of prices. */
  isOneLadder = false;
  /** Pays that were seen without the result that they are for. */
  readonly unplaced: Price[] = [];
  /** A bet's multiplier stated one of them. */
  isStated = false;

  constructor(
    /** The table that was on show, and the one that the site's rules have for the time. */
    readonly table: PayTable | undefined,
    readonly listed: ListedTable | undefined,
    /** When its first bet was placed. */
    readonly at: number | undefined,
  ) {}

  fits(entry: number, price: Price | undefined): boolean {
    if (!price) return true;
    const known = this.prices[entry];
    return !known || isCompatible(known, price);
  }

  learn(entry: number, price: Price | undefined): void {
    if (!price) return;
    const known = this.prices[entry];
    if (known) narrow(known, price);
    else
      this.prices[entry] = {
        low: price.low,
        high: price.high,
        value: price.value,
        grain: price.grain,
        cap: price.cap,
      };
  }

  betsOf(claim: Claim | undefined, step: number): Bets {
    const { groups } = this;
    let bets = this.latest[step];
    if (bets && bets.claim === claim) return bets;
    bets = groups.find((one) => one.claim === claim && one.step === step);
    if (!bets) {
      bets = new Bets(claim, step);
      groups.push(bets);
    }
    this.latest[step] = bets;
    return bets;
  }
}

/** What is known of the return of some bets. All figures are percentages. */
export interface Valuation {
  bets: Bets;
  /** Absent where it cannot be worked out. They are equal for an exact return. */
  span?: { lowest: number; highest: number; isRange: boolean };
  /** Absent where the span rests on a site's rule alone. Otherwise the most that the return can be, for any rounding. */
  most?: number;
  /** The pays are round figures that were chosen to come near a claim. */
  isTable?: boolean;
  period?: Period | undefined;
  /** A table's bets share one. */
  table?: TableReturn | undefined;
  fall?: Fall | undefined;
}

/** How a ladder's return falls, up to one step. */
export interface Fall {
  step: number;
  percent: number;
  first: number;
  perStep: number;
}

/** Past this many, a bet's prices are matched only against the latest lists. */
const MAX_COMPARED = 8;

/** The bets of one game with the same terms. It keeps what they show, and works out their returns when asked. */
export abstract class Offering {
  readonly lists: PriceList[] = [];
  protected current: PriceList | undefined;

  /** Notes the prices of a bet, and gives the bets that it belongs with. */
  abstract take(
    bet: Bet,
    price: Price | undefined,
    claim: Claim | undefined,
    table: PayTable | undefined,
  ): Bets;

  /** For a bet whose prices are not the current ones: an earlier list that they fit, or a new one. */
  protected turnTo(fits: (list: PriceList) => boolean, make: () => PriceList): PriceList {
    this.current = this.lists.slice(-MAX_COMPARED).findLast(fits);
    if (!this.current) {
      this.current = make();
      this.lists.push(this.current);
    }
    return this.current;
  }
}

/** With a coarser figure than this share of it, a return is given as a range. A cent on a stake of 0.10 is one. */
const COARSE = 0.02;
/** A cap is taken for one where the return lies below these. */
const CAPPED_BELOW = { multiplier: 100, payout: 100, 'round-payout': 90 };

export const exactly = (percent: number): NonNullable<Valuation['span']> => ({
  lowest: percent,
  highest: percent,
  isRange: false,
});

export const isCoarse = ({ grain, value }: Price): boolean => grain > COARSE * Math.max(1, value);

/** Whether the price may have been held down by a limit, so that it says nothing of the edge. */
export function mayBeCapped(price: Price, chance: number, claim: Claim | undefined): boolean {
  const due = Math.min(price.cap ? CAPPED_BELOW[price.cap] : 0, Number(claim?.percent ?? 99) - 0.05);
  return price.high * chance * 100 < due;
}

/** The return of one prize. Where the figure seen may be the site's `usual` one, rounded, that is the return. */
export function spanOfPrize(
  price: Price,
  chance: number,
  usual: number | undefined,
): NonNullable<Valuation['span']> {
  if (usual !== undefined && price.low <= usual && usual <= price.high) return exactly(usual * chance * 100);
  if (!isCoarse(price)) return exactly(price.value * chance * 100);
  const lowest = Math.max(0, price.low) * chance * 100;
  return { lowest, highest: Math.max(lowest, Math.min(100, price.high * chance * 100)), isRange: true };
}
