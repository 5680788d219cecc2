import type { Params } from '../../play.ts';
import { sameParams, type Terms, termsOf } from '../merge.ts';
import { Column, ItemColumn } from './column.ts';
import { RecordColumn } from './record-column.ts';

const NO_PARAMS: Params = {};

const sameButForParams = (a: Terms, b: Terms): boolean =>
  a.game === b.game &&
  a.hash === b.hash &&
  a.clientSeed === b.clientSeed &&
  a.sentClientSeed === b.sentClientSeed &&
  a.serverSeed === b.serverSeed &&
  a.values === b.values;

/** Each round's terms. Neighbours with equal terms share one slot, and no slot keeps an object for its picks. */
export class TermsColumn {
  /** By round. */
  private readonly slots = new Column(-1);
  /** By slot: its settings, and the rest of its terms. */
  private readonly params = new RecordColumn<Params>();
  private readonly rests = new ItemColumn<Terms>();
  private size = 0;
  /** The slot that was last read or written. */
  private slot = -1;
  private terms: Terms | undefined;

  get(round: number): Terms | undefined {
    const slot = this.slots.get(round);
    return slot === this.slot ? this.terms : this.read(slot);
  }

  set(round: number, terms: Terms): void {
    const held = this.terms;
    const isSame = held && sameButForParams(held, terms) && sameParams(held.params, terms.params);
    if (!isSame) this.write(terms);
    // The checks copy a round whose `params` are not the very object that they get from here.
    if (!isSame || held.params !== terms.params) this.terms = termsOf(terms);
    this.slots.set(round, this.slot);
  }

  private read(slot: number): Terms | undefined {
    const rest = slot < 0 ? undefined : this.rests.get(slot);
    this.slot = slot;
    this.terms = rest && termsOf(rest, this.params.get(slot));
    return this.terms;
  }

  private write(terms: Terms): void {
    const last = this.size > 0 ? this.rests.get(this.size - 1) : undefined;
    this.slot = this.size++;
    this.rests.set(this.slot, last && sameButForParams(last, terms) ? last : termsOf(terms, NO_PARAMS));
    this.params.set(this.slot, terms.params);
  }
}
