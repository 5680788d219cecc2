import { currencyOf, MAX_CURRENCIES } from '../money.ts';
import { MAX_REFS, type Ref } from '../verdict.ts';
import type { Bet } from './bet.ts';
import type { Claim } from './offer.ts';

/** Bets that have one return and are held against one claim. */
export class Bets {
  count = 0;
  from = Number.POSITIVE_INFINITY;
  to = Number.NEGATIVE_INFINITY;
  hasUndated = false;
  readonly refs: Ref[] = [];
  /** The number of the last one among all that the tally was given. */
  last = 0;
  /** Nearly all bets are in the currency of the one before, so its sum is kept apart. */
  private currency: string | undefined;
  private staked = 0;
  private earlier: Map<string, number> | undefined;

  constructor(
    readonly claim: Claim | undefined,
    /** Of a ladder. */
    readonly step: number,
  ) {}

  add({ currency, at }: Bet, stake: number, position: number, round: number, number: number): void {
    if (this.count++ < MAX_REFS) this.refs.push({ position, round });
    this.last = number;
    if (at === undefined) this.hasUndated = true;
    else {
      if (at < this.from) this.from = at;
      if (at > this.to) this.to = at;
    }
    if (currency !== this.currency) {
      if (this.staked > 0) this.earlier = this.stakes();
      this.currency = currency;
      this.staked = 0;
    }
    this.staked += stake;
  }

  /** By currency. */
  stakes(): Map<string, number> {
    const stakes = new Map(this.earlier);
    const name = currencyOf(this.currency);
    if (this.staked > 0 && (stakes.has(name) || stakes.size < MAX_CURRENCIES))
      stakes.set(name, (stakes.get(name) ?? 0) + this.staked);
    return stakes;
  }
}
