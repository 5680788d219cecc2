import type { Outcome } from '../../play.ts';
import { mergeTerms, repeats, type Terms } from '../merge.ts';
import { Column } from './column.ts';
import { RecordColumn } from './record-column.ts';
import { TermsColumn } from './terms-column.ts';

export interface Row {
  terms: Terms;
  /** NaN where it states none. */
  nonce: number;
  outcome: Outcome | undefined;
  position: number;
}

/**
 * What imported rows say of rounds that were also recorded. It is kept apart from the record, which is judged without
 * it first: a row that names another nonce or client seed could make any altered result fit.
 */
export class RowsOfRecorded {
  isEmpty = true;
  private readonly terms = new TermsColumn();
  private readonly nonces = new Column(Number.NaN);
  private readonly outcomes = new RecordColumn<Outcome>();
  private readonly positions = new Column(-1);

  add(round: number, { terms, nonce, outcome, position }: Row): void {
    const earlier = this.get(round);
    this.isEmpty = false;
    this.terms.set(round, earlier ? mergeTerms(earlier.terms, { ...terms, source: 'imported' }) : terms);
    if (!earlier || Number.isNaN(earlier.nonce)) this.nonces.set(round, nonce);
    if (earlier && (!outcome || (earlier.outcome && repeats(earlier.outcome, outcome)))) return;
    this.outcomes.set(round, outcome);
    this.positions.set(round, position);
  }

  get(round: number): Row | undefined {
    const position = this.positions.get(round);
    const terms = position < 0 ? undefined : this.terms.get(round);
    return terms && { terms, nonce: this.nonces.get(round), outcome: this.outcomes.get(round), position };
  }
}
