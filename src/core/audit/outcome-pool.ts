import type { Outcome } from '../play.ts';

const SLOTS = 2 ** 16;

/** Rounds with the same roll, result or pocket share one object. A million rolls have 10,001 values. */
export class OutcomePool {
  /** By the figure in hundredths. */
  private readonly shared = new Map<number, Outcome>();

  share(outcome: Outcome | undefined): Outcome | undefined {
    const [field, other] = Object.keys(outcome ?? {}) as (keyof Outcome)[];
    const figure = field && !other && outcome?.[field];
    if (!outcome || !field || typeof figure !== 'number') return outcome;
    const slot = Math.round(figure * 100) & (SLOTS - 1);
    const shared = this.shared.get(slot);
    if (shared?.[field] === figure) return shared;
    this.shared.set(slot, outcome);
    return outcome;
  }
}
