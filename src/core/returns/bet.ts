import type { Play } from '../play.ts';
import type { Claim, PayTable } from './offer.ts';

/** A hilo round told by ranks, from 1 for an ace. Each call is made against the rank in its own place. */
export interface Calls {
  calls: string[];
  ranks: number[];
}

/** What a rounds file may say of a bet's prices, beyond a `Play`. */
export interface StatedPrices {
  /** The payout on offer at each step, in the units of the stake. */
  ladder?: string[];
  hilo?: Calls;
}

export interface Bet extends Play, StatedPrices {
  /** Milliseconds since 1970. */
  at?: number;
  open?: true;
  /** Its fields may be misread, so its prices are left aside. */
  readByGuess?: true;
}

/** What else is known of a bet. The same claim or table should be the same object from bet to bet. */
export interface BetContext {
  /** Without one, the edge that the bet itself states counts, or else what the site's rules say it advertises. */
  claim?: Claim | undefined;
  table?: PayTable | undefined;
  /** `payout-mismatch` has it. */
  isShortPaid?: boolean;
  /** Its result fits its seeds, which shows that limbo is dealt by the formula that we have. */
  isReplayed?: boolean;
}
