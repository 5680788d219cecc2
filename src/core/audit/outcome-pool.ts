import type { Outcome } from '../play.ts';

const MAX_SHARED = 50_000;

/** Rounds with the same roll, result or pocket share one object. A million rolls have 10,001 values. */
export class OutcomePool {
  private readonly byField = new Map<string, Map<number, Outcome>>();

  share(outcome: Outcome | undefined): Outcome | undefined {
    const [only, other] = Object.entries(outcome ?? {});
    if (!outcome || !only || other || typeof only[1] !== 'number') return outcome;
    const [field, figure] = only;
    const shared = this.byField.get(field) ?? new Map<number, Outcome>();
    this.byField.set(field, shared);
    if (shared.size < MAX_SHARED && !shared.has(figure)) shared.set(figure, outcome);
    return shared.get(figure) ?? outcome;
  }
}
