// A figure that a site shows has been cut or rounded, so it stands for an interval: 1.42 is anything from 1.415 to 1.43.
import { decimalPlaces, MAX_STAKE, numberOf } from '../money.ts';
import type { Bet } from './bet.ts';

/** What is paid for each unit staked. */
export interface Price {
  low: number;
  high: number;
  /** The most precise figure seen, and how far that may be off. */
  value: number;
  grain: number;
  /** It may be a site's limit on the multiplier or the payout. `round-payout`: as is many a prize of a round stake. */
  cap?: 'multiplier' | 'payout' | 'round-payout' | undefined;
}

/** A site may keep a multiplier as a 32-bit float. */
const NOISE = 1e-6;
const UNITS = Array.from({ length: 80 }, (_, places) => Number(`1e-${Math.max(2, places)}`));
const CENT = 0.01;
const [POINT, NINE] = [0x2e, 0x39];
/** The lowest prize of any table that we know is this share of the stake. */
const LEAST_PRIZE = 0.1;
/** No site counts these in whole units, as it may count satoshi or its own coins. */
const FRACTIONAL = /^(usd[tc]?|eur|gbp|cad|aud|brl|btc|eth|ltc|sol|bnb|xrp)$/i;

/** The last place of a figure, or a cent: "0.1" may be "0.10" without its zero. */
function unitOf(text: string): number {
  for (let at = text.length - 1; at >= 0; at--) {
    const code = text.charCodeAt(at);
    if (code === POINT) return UNITS[text.length - 1 - at] ?? 0;
    if (code > NINE) return UNITS[decimalPlaces(text)] ?? 0;
  }
  return CENT;
}

const around = (value: number, grain: number): Price => ({
  low: value * (1 - NOISE) - grain / 2,
  high: value * (1 + NOISE) + grain,
  value,
  grain,
  cap: undefined,
});

export const isCompatible = (a: Price, b: Price): boolean => a.low < b.high && b.low < a.high;

export const admits = (price: Price, pay: number): boolean => price.low <= pay && pay <= price.high;

/** Makes `price` what both say. */
export function narrow(price: Price, other: Price): void {
  if (other.low > price.low) price.low = other.low;
  if (other.high < price.high) price.high = other.high;
  if (price.cap && !other.cap) price.cap = undefined;
  if (other.grain >= price.grain) return;
  price.value = other.value;
  price.grain = other.grain;
}

const isWhole = (value: number) => Math.abs(value - Math.round(value)) <= 1e-9 * (1 + value);

/** 25 for 250,000, and 50 for 5,000. Undefined for a figure that is not round. */
function roundDigits(figure: number): number | undefined {
  if (!(figure >= 1 && isWhole(figure))) return undefined;
  let digits = Math.round(figure);
  while (digits >= 100 && digits % 10 === 0) digits /= 10;
  return digits < 100 ? digits : undefined;
}

const isRound = (figure: number): boolean => roundDigits(figure) !== undefined;

/** Such as 1,000 or 25,000, and not 1,600. */
function isUsualLimit(figure: number): boolean {
  const digits = roundDigits(figure) ?? 1;
  return figure >= 1000 && (digits % 10 === 0 || digits === 15 || digits % 25 === 0);
}

const mayBeTopMultiplier = (value: number) => value >= 100 && isWhole(value / 50) && isRound(value);

/** A table's pays are short figures, so 0.5 is just that, while 1.53 may be 1.53125. */
export function shownPrice(value: number, isTable: boolean, text = String(value)): Price {
  const price = around(value, isTable && isWhole(value * 10) ? 1e-9 : unitOf(text));
  if (!isTable && mayBeTopMultiplier(value)) price.cap = 'multiplier';
  return price;
}

/** The multiplier may have been cut or rounded to a few places before it gave this payout. */
function allowForShortMultiplier(price: Price): void {
  // The interval leaves out its end: a payout of 1.96 on a stake of 1 did not come from 1.97.
  const highest = Math.max(price.value * (1 + NOISE), price.value + price.grain * 0.999);
  for (let scale = 100; scale <= 10_000; scale *= 10) {
    const short = Math.floor(highest * scale) / scale;
    if (short < price.low) continue;
    price.low = Math.min(price.low, short - 0.5 / scale);
    price.high = Math.max(price.high, short + 1 / scale);
    return;
  }
}

/** The limit may be on the payout or on the profit. One that is no short multiple of the stake was hardly worked out. */
function capOf(payout: number, stake: number): Price['cap'] {
  if (payout <= stake || !(isRound(payout) || isRound(payout - stake))) return undefined;
  if (!isWhole((payout / stake) * 10_000)) return 'payout';
  return isUsualLimit(payout) || isUsualLimit(payout - stake) ? 'round-payout' : undefined;
}

/** What one bet says of its own pay. */
export interface OwnPrice extends Price {
  /** Its multiplier says so, and not only its payout. */
  isStated: boolean;
  /** It was paid less than its own multiplier. This is the price that it got. */
  isShort: boolean;
}

function own(price: Price, isStated: boolean, isShort: boolean): OwnPrice {
  const { low, high, value, grain, cap } = price;
  return { low, high, value, grain, cap, isStated, isShort };
}

/** A price with the figures that it was read from, and the next one with the same payout. */
interface Read {
  amount: string | undefined;
  multiplier: string | undefined;
  currency: string | undefined;
  price: OwnPrice | undefined;
  next: Read | undefined;
}

const MAX_PAYOUTS = 2048;
const MAX_STAKES = 8;

/** Reads the prices of one site's bets. */
export class PriceReader {
  /** The last currency that was seen to have fractions. '' names none. */
  private fractional: string | undefined;
  /** How the site writes a payout of 0. */
  private nothing: string | undefined;
  private readonly amounts = new Map<string | undefined, number>();
  /** By payout. */
  private readonly ofTables = new Map<string | undefined, Read>();
  private readonly ofOthers = new Map<string | undefined, Read>();

  /** A win has brought no more than its stake, so what stands as the payout may be the profit. */
  mayShowProfit = false;

  /** `isGuessed`: what is read as the payout may be anything. */
  constructor(private readonly isGuessed: boolean) {}

  /** 0 where it is not known. Autobet repeats a few, so they are read once. */
  amountOf(amount: string | undefined): number {
    let value = this.amounts.get(amount);
    if (value !== undefined) return value;
    value = numberOf(amount);
    if (!(value <= MAX_STAKE)) value = 0;
    if (this.amounts.size < MAX_PAYOUTS) this.amounts.set(amount, value);
    return value;
  }

  isNothing(payout: string | undefined): boolean {
    return payout !== undefined && (payout === this.nothing || this.amountOf(payout) === 0);
  }

  /** `payout` as a multiple of the bet's stake. */
  ofPayout({ amount, currency = '' }: Bet, payout: string | undefined, isTable: boolean): Price | undefined {
    const stake = numberOf(amount);
    const paid = numberOf(payout);
    if (payout === undefined || !(stake > 0 && stake <= MAX_STAKE && paid <= MAX_STAKE ** 2))
      return undefined;
    if (paid === 0) return around(0, stake * LEAST_PRIZE >= CENT ? 1e-9 : unitOf(payout) / stake);
    if (!Number.isInteger(paid) || !Number.isInteger(stake)) this.fractional = currency;
    const isInWholes =
      this.fractional !== currency && stake > 1 && !payout.includes('.') && !FRACTIONAL.test(currency);
    const price = around(paid / stake, (isInWholes ? 1 : unitOf(payout)) / stake);
    if (!isTable) allowForShortMultiplier(price);
    price.cap = !isTable && mayBeTopMultiplier(price.value) ? 'multiplier' : capOf(paid, stake);
    return price;
  }

  /** Outside a table, a bet that lost has none. Bets with the same figures share one, which must not be changed. */
  of(bet: Bet, isTable: boolean): OwnPrice | undefined {
    const { amount, payout, multiplier, currency } = bet;
    if (bet.open || bet.readByGuess) return undefined;
    if (!isTable && payout !== undefined && payout === this.nothing) return undefined;
    const known = isTable ? this.ofTables : this.ofOthers;
    const first = known.get(payout);
    let count = 0;
    for (let read = first; read; read = read.next, count++) {
      if (read.amount === amount && read.multiplier === multiplier && read.currency === currency)
        return read.price;
    }
    const price = this.read(bet, isTable);
    if (known.size >= MAX_PAYOUTS) known.clear();
    if (count < MAX_STAKES) known.set(payout, { amount, multiplier, currency, price, next: first });
    return price;
  }

  private read(bet: Bet, isTable: boolean): OwnPrice | undefined {
    const { multiplier } = bet;
    const paid = this.ofPayout(bet, bet.payout, isTable);
    if (paid?.value === 0) this.nothing = bet.payout;
    if (paid?.value === 0 && !isTable) return undefined;
    if (paid && !isTable && paid.value <= 1 && paid.grain < LEAST_PRIZE) this.mayShowProfit = true;
    const value = numberOf(multiplier);
    const shown = value <= MAX_STAKE && (value > 0 || isTable) && shownPrice(value, isTable, multiplier);
    if (!shown) return paid && !(isTable && paid.cap) ? own(paid, false, false) : undefined;
    if (!paid) return own(shown, true, false);
    if (isCompatible(shown, paid)) {
      const both = own(shown, true, false);
      narrow(both, paid);
      both.cap = shown.cap ?? paid.cap;
      return both;
    }
    const isProfit = value > 1 && admits(paid, value - 1);
    if (this.isGuessed || isProfit || (paid.cap && paid.value < value)) return own(shown, true, false);
    return own(paid, false, paid.value < value);
  }
}
