import type { ObservationOf } from '../../observation.ts';
import type { Outcome, Params } from '../../play.ts';
import type { StatedPrices } from '../../returns/bet.ts';
import { AmountColumn } from './amounts.ts';
import { Column } from './column.ts';
import { RecordColumn } from './record-column.ts';

/** What each round says of its price besides its stake and payout. Returns are worked out from it once all offers are in. */
export class Prices {
  readonly multipliers = new AmountColumn();
  /** The rest is from the rounds' quotes. */
  readonly percents = new AmountColumn();
  readonly params = new RecordColumn<Params>();
  readonly outcomes = new RecordColumn<Outcome>();
  readonly stated = new Map<number, StatedPrices>();
  hasQuotes = false;
  private readonly ladders: string[][] = [];
  private readonly ladderOf = new Column(-1);
  /** By its last step. Most rounds climb the same few ladders. */
  private readonly known = new Map<string | undefined, number>();

  add(round: number, item: ObservationOf<'round'>, isNew: boolean): void {
    const { quote } = item;
    const multiplier = item.multiplier ?? quote?.multiplier;
    const steps = item.steps ?? quote?.steps;
    // A sheet may have rounded what was recorded, so its row only fills in.
    const replaces = isNew || item.source !== 'imported';
    if (multiplier !== undefined && !item.open && (replaces || !this.multipliers.has(round)))
      this.multipliers.set(round, multiplier);
    if (steps?.length && (isNew || steps.length > (this.steps(round)?.length ?? 0)))
      this.ladderOf.set(round, this.numberOf(steps));
    if (!quote) return;
    this.hasQuotes = true;
    if (quote.ladder || quote.hilo) this.stated.set(round, { ladder: quote.ladder, hilo: quote.hilo });
    if (quote.percent) this.percents.set(round, quote.percent);
    if (quote.params) this.params.set(round, quote.params);
    if (quote.outcome) this.outcomes.set(round, quote.outcome);
  }

  steps(round: number): string[] | undefined {
    const ladder = this.ladders.length > 0 ? this.ladderOf.get(round) : -1;
    return ladder < 0 ? undefined : this.ladders[ladder];
  }

  private numberOf(steps: string[]): number {
    const number = this.known.get(steps.at(-1)) ?? 0;
    const known = this.ladders[number];
    if (known?.length === steps.length && known.every((step, at) => step === steps[at])) return number;
    this.known.set(steps.at(-1), this.ladders.length);
    return this.ladders.push(steps) - 1;
  }
}
