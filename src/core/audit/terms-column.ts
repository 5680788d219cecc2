import type { Params } from '../play.ts';
import { Column, ItemColumn } from './column.ts';
import { sameParams, type Terms, termsOf } from './merge.ts';
import { RecordColumn } from './record-column.ts';

const NO_PARAMS: Params = {};

const sameButForParams = (a: Terms, b: Terms): boolean =>
  a.game === b.game &&
  a.hash === b.hash &&
  a.clientSeed === b.clientSeed &&
  a.sentClientSeed === b.sentClientSeed &&
  a.serverSeed === b.serverSeed &&
  a.values === b.values;

/** Each round's terms. Neighbours with equal terms share one entry, and no entry keeps an object for its picks. */
export class TermsColumn {
  /** By round. */
  private readonly entries = new Column(-1);
  /** By entry: its settings, and the rest of its terms. */
  private readonly params = new RecordColumn<Params>();
  private readonly rests = new ItemColumn<Terms>();
  private size = 0;
  /** The entry that was last read or written. */
  private entry = -1;
  private terms: Terms | undefined;

  get(round: number): Terms | undefined {
    const entry = this.entries.get(round);
    return entry === this.entry ? this.terms : this.read(entry);
  }

  set(round: number, terms: Terms): void {
    const held = this.terms;
    const isSame = held && sameButForParams(held, terms) && sameParams(held.params, terms.params);
    if (!isSame) this.write(terms);
    // The checks copy a round whose `params` are not the very object that they get from here.
    if (!isSame || held.params !== terms.params) this.terms = termsOf(terms);
    this.entries.set(round, this.entry);
  }

  private read(entry: number): Terms | undefined {
    const rest = entry < 0 ? undefined : this.rests.get(entry);
    this.entry = entry;
    this.terms = rest && termsOf(rest, this.params.get(entry));
    return this.terms;
  }

  private write(terms: Terms): void {
    const last = this.size > 0 ? this.rests.get(this.size - 1) : undefined;
    this.entry = this.size++;
    this.rests.set(this.entry, last && sameButForParams(last, terms) ? last : termsOf(terms, NO_PARAMS));
    this.params.set(this.entry, terms.params);
  }
}
