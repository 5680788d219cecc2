import type { Entry } from '../moment.ts';
import type { Outcome } from '../play.ts';
import { type ResultField, withResult } from '../result-fields.ts';
import type { Ledger } from './ledger.ts';
import { mergeTerms, repeats, type Terms, termsOf } from './merge.ts';

const NO_TERMS: Terms = { game: '', params: {} };
const NO_OUTCOMES: Outcome[] = [];

interface Amendment {
  terms: Terms;
  nonce: number;
  outcome?: Outcome;
  others: Outcome[];
}

/** What the site claims of each round: the ledger, with look-ups joined in and an unlisted site's fields read. */
export class Claims {
  readonly details = new Map<number, Entry<'detail'>[]>();
  private readonly amended = new Map<number, Amendment>();
  /** By round: 1 if it is amended. Every check asks, and an array answers far faster than a map. */
  private readonly isAmended: Uint8Array;

  constructor(
    private readonly ledger: Ledger,
    fields: readonly ResultField[] = [],
  ) {
    this.isAmended = new Uint8Array(ledger.size);
    for (let round = 0; fields.length > 0 && round < ledger.size; round++) this.readFields(round, fields);
    for (const entry of ledger.entries('detail')) {
      const round = ledger.ids.find(entry.item.id);
      if (round !== undefined) this.join(round, entry);
    }
  }

  terms(round: number): Terms {
    return this.amendmentOf(round)?.terms ?? this.ledger.terms.get(round) ?? NO_TERMS;
  }

  /** False for a round that states no nonce, hash or seed. At Stake that is all but those that were looked up. */
  mayNameSeeds(round: number): boolean {
    return this.ledger.namesSeeds || this.isAmended[round] === 1;
  }

  /** NaN unless the site stated it. */
  nonce(round: number): number {
    if (!this.mayNameSeeds(round)) return Number.NaN;
    return this.amendmentOf(round)?.nonce ?? this.ledger.nonce.get(round);
  }

  /** Forgets the nonce that a look-up gave. */
  dropNonce(round: number): void {
    const amended = this.amended.get(round);
    if (amended && this.details.has(round)) amended.nonce = Number.NaN;
  }

  outcome(round: number): Outcome | undefined {
    const amended = this.amendmentOf(round);
    return amended ? amended.outcome : this.ledger.outcomes.get(round);
  }

  otherOutcomes(round: number): Outcome[] {
    const { otherOutcomes } = this.ledger;
    return (
      this.amendmentOf(round)?.others ?? ((otherOutcomes.size > 0 && otherOutcomes.get(round)) || NO_OUTCOMES)
    );
  }

  /** The observation that last spoke of the round's seeds. */
  position(round: number): number {
    return this.details.get(round)?.at(-1)?.position ?? this.ledger.last.get(round);
  }

  private amendmentOf(round: number): Amendment | undefined {
    return this.isAmended[round] ? this.amended.get(round) : undefined;
  }

  private amend(round: number, amendment: Amendment): void {
    this.isAmended[round] = 1;
    this.amended.set(round, amendment);
  }

  private readFields(round: number, fields: readonly ResultField[]): void {
    const stated = this.nonce(round);
    const recorded = { ...this.terms(round), outcome: this.outcome(round), nonce: stated };
    const read = withResult(recorded, fields);
    if (read === recorded) return;
    const others = this.otherOutcomes(round).flatMap(
      (outcome) => withResult({ ...recorded, outcome }, fields).outcome ?? [],
    );
    this.amend(round, { terms: termsOf(read), nonce: read.nonce, outcome: read.outcome, others });
  }

  private join(round: number, entry: Entry<'detail'>): void {
    const { item } = entry;
    this.details.set(round, [...(this.details.get(round) ?? []), entry]);
    const terms = this.terms(round);
    const nonce = this.nonce(round);
    let outcome = this.outcome(round);
    let others = this.otherOutcomes(round);
    if (item.outcome && !(outcome && repeats(outcome, item.outcome))) {
      if (outcome) others = [...others, outcome];
      outcome = item.outcome;
    }
    this.amend(round, {
      terms: mergeTerms(terms, { ...item, game: terms.game, params: {} }),
      nonce: Number.isNaN(nonce) ? (item.nonce ?? nonce) : nonce,
      outcome,
      others,
    });
  }
}
