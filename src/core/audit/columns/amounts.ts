import { type Exact, MAX_STAKE, minus, numberOf, plus, UNITS } from '../../money.ts';
import type { ObservationOf } from '../../observation.ts';
import { Column, ItemColumn } from './column.ts';

const [ABSENT, FINER] = [-1, -2];
const MAX_UNITS = 2 ** 50;
/** A decimal this short comes back from a double as it was. */
const EXACT_LENGTH = 15;

/** An odd multiplier whose top bits spread round figures over the slots. */
const SPREAD = 0x9e3779b1;

function paddedPlaces(text: string): number {
  const point = text[text.length - 1] === '0' ? text.indexOf('.') : -1;
  return point < 0 || /e/i.test(text) ? 0 : text.length - point - 1;
}

/** A decimal for each round, with no digit lost and no text kept. */
export class AmountColumn {
  private readonly units = new Column(ABSENT);
  /** For an amount that is no whole number of units: the nearest double, and what that leaves out. */
  private readonly nearest = new Column();
  private readonly rests = new Column();
  /** For one that was written with zeros at its end, as "1.50": its places. */
  private readonly places = new Column();
  private isPadded = false;
  /** The texts that were last made, each in the slot of its number. Most rounds repeat a few amounts. */
  private readonly made: ({ number: number; places: number; text: string } | undefined)[] = new Array(256);

  set(round: number, text: string): void {
    const number = numberOf(text);
    if (number > MAX_STAKE) return;
    const units = Math.round(number * UNITS);
    const rest = text.length <= EXACT_LENGTH || text === String(number) ? 0 : Number(minus(text, number));
    const isWhole = rest === 0 && units / UNITS === number && units < MAX_UNITS;
    this.units.set(round, isWhole ? units : FINER);
    const places = paddedPlaces(text);
    this.isPadded ||= places > 0;
    if (this.isPadded) this.places.set(round, places);
    if (isWhole) return;
    this.nearest.set(round, number);
    this.rests.set(round, rest);
  }

  has(round: number): boolean {
    return this.units.get(round) !== ABSENT;
  }

  exact(round: number): Exact | undefined {
    const units = this.units.get(round);
    if (units === ABSENT) return undefined;
    return units === FINER ? plus(this.nearest.get(round), this.rests.get(round)) : units;
  }

  /** To the precision of a double, with the places that were written, which say how it was rounded. */
  written(round: number): string | undefined {
    const units = this.units.get(round);
    if (units === ABSENT) return undefined;
    const places = this.isPadded ? this.places.get(round) : 0;
    const number = units === FINER ? this.nearest.get(round) : units / UNITS;
    const slot = Math.imul(number * UNITS, SPREAD) >>> 24;
    const known = this.made[slot];
    if (known?.number === number && known.places === places) return known.text;
    const text = places > 0 ? number.toFixed(places) : String(number);
    this.made[slot] = { number, places, text };
    return text;
  }

  text(round: number): string | undefined {
    const amount = this.exact(round);
    return typeof amount === 'number' ? plus(amount / UNITS, 0) : amount;
  }
}

/** What each round staked and paid, by the casino's latest word. */
export class Amounts {
  readonly stakes = new AmountColumn();
  readonly payouts = new AmountColumn();
  readonly currencies = new ItemColumn<string | undefined>();

  add(round: number, item: ObservationOf<'round'>, isNew: boolean): void {
    const { amount, payout, currency } = item;
    const { stakes, payouts, currencies } = this;
    // A sheet may have rounded what was recorded, so its row only fills in.
    const replaces = isNew || item.source !== 'imported';
    if (amount !== undefined && (replaces || !stakes.has(round))) stakes.set(round, amount);
    if (payout !== undefined && !item.open && (replaces || !payouts.has(round))) payouts.set(round, payout);
    if (isNew || (currency !== undefined && (replaces || !currencies.get(round))))
      currencies.set(round, currency ?? item.sent?.currency);
  }
}
