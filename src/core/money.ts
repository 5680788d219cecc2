import Big from 'big.js';

/** A constructor of our own, so that its precision is nobody else's concern. */
const Decimal = Big();
Decimal.DP = 40;

/** Far above any real bet, and low enough that a stake times any multiplier, squared, is a finite double. */
export const MAX_STAKE = 1e60;
/** A page names the currencies, so their number needs a limit. */
export const MAX_CURRENCIES = 64;

/** A product over a product. Each factor is a short decimal, so the value can be had exactly. */
export interface Ratio {
  top: readonly number[];
  bottom: readonly number[];
}

export const NOTHING: Ratio = { top: [0], bottom: [] };

export const times = (multiplier: number): Ratio => ({ top: [multiplier], bottom: [] });

/** What is left of 100 after an edge, without the dust of binary subtraction. */
export const percentAfter = (edge: number) => Math.round((100 - edge) * 1e9) / 1e9;

/** Whole numbers of this many digits, and their powers of ten, are exact as doubles. */
const EXACT_DIGITS = 15;
const [ZERO, POINT] = [0x30, 0x2e];

/** `Number(text)`, several times as fast for a short decimal. Dividing two exact doubles rounds just as it does. */
export function numberOf(text: string | undefined): number {
  if (text === undefined) return Number.NaN;
  if (text.length > EXACT_DIGITS || text === '.') return Number(text);
  let digits = 0;
  let scale = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = digits * 10 + (code - ZERO);
      scale *= 10;
    } else if (code === POINT && scale === 0) scale = 1;
    else return Number(text);
  }
  return scale > 1 ? digits / scale : digits;
}

export function approximate({ top, bottom }: Ratio): number {
  let value = 1;
  for (let at = 0; at < top.length; at++) value *= top[at] as number;
  for (let at = 0; at < bottom.length; at++) value /= bottom[at] as number;
  return value;
}

function exactProduct(amount: string, { top, bottom }: Ratio): Big {
  const product = (factors: readonly number[]) => factors.reduce((all, n) => all.times(n), new Decimal(1));
  return product(top).times(amount).div(product(bottom));
}

/** The digits after the point, without trailing zeros. */
export function decimalPlaces(decimal: string): number {
  const { c: digits, e: exponent } = new Decimal(decimal);
  return Math.max(0, digits.length - 1 - exponent);
}

export const plus = (a: string | number, b: string | number): string => new Decimal(a).plus(b).toFixed();
export const product = (a: string | number, b: string | number): string => new Decimal(a).times(b).toFixed();
export const minus = (a: string | number, b: string | number): string => new Decimal(a).minus(b).toFixed();

/** Sites write one currency in either case. '' stands for none. */
export const currencyOf = (name: string | undefined): string => name?.trim().toLowerCase() ?? '';

/** Nearly every amount is a whole number of these to the coin. */
export const UNITS = 1e8;

/** An amount: a number is so many `UNITS`, below 2^50, and a text is a decimal. */
export type Exact = number | string;

export const roughly = (amount: Exact): number =>
  typeof amount === 'number' ? amount / UNITS : Number(amount);

/** An exact sum. Whole units are added as doubles while that is exact, which is a hundred times as fast. */
export class Sum {
  private units = 0;
  private rest = new Decimal(0);

  add(amount: Exact): void {
    if (typeof amount === 'string') this.rest = this.rest.plus(amount);
    else this.units += amount;
    if (this.units < 2 ** 52) return;
    this.rest = new Decimal(this.text());
    this.units = 0;
  }

  text(): string {
    return new Decimal(this.units).div(UNITS).plus(this.rest).toFixed();
  }
}

export interface Difference {
  status: 'short' | 'over';
  expected: string;
  difference: string;
  /** shown ÷ expected. */
  share: number | undefined;
}

/** The error of a few hundred operations on doubles stays below this. */
const DOUBLE_ERROR = 4e-14;

/** True only if `shown` is within `allowed` of `expected` whatever floating point did to the three. */
export function isClearlyWithin(shown: number, expected: number, allowed: number): boolean {
  return Math.abs(shown - expected) + expected * DOUBLE_ERROR < allowed;
}

/** Compares `shown` with amount × ratio in exact decimals. Undefined if they differ by `allowed` or less. */
export function compareExactly(
  shown: string,
  amount: string,
  ratio: Ratio,
  allowed: number,
): Difference | undefined {
  const expected = exactProduct(amount, ratio);
  const excess = new Decimal(shown).minus(expected);
  if (excess.abs().lte(allowed)) return undefined;
  // Eight places suit a coin; a finer difference needs all that a site can send.
  const places = excess.abs().lt('1e-7') ? 18 : 8;
  return {
    status: excess.lt(0) ? 'short' : 'over',
    expected: expected.round(places).toFixed(),
    difference: excess.abs().round(places).toFixed(),
    share: expected.eq(0) ? undefined : new Decimal(shown).div(expected).toNumber(),
  };
}
