import type { TimedObservation } from '../moment.ts';
import type { Outcome } from '../play.ts';
import { type RecordedPlay, type ResultField, withResult } from '../result-fields.ts';
import { byName } from '../site-rules.ts';
import type { RoundState } from '../verdict.ts';
import { Column } from './columns/column.ts';
import { mergeTerms, repeats, sameParams, type Terms, termsOf } from './merge.ts';
import { READ_BY_GUESS, type RoundColumns, TYPED } from './round-columns.ts';

const NO_TERMS: Terms = { game: '', params: {} };
const NO_OUTCOMES: Outcome[] = [];

interface Amendment {
  terms: Terms;
  nonce: number;
  outcome?: Outcome;
  others: Outcome[];
  /** The position of the row that `outcome` is from. */
  rowAt?: number;
  payout?: string | undefined;
}

/** What the site claims of each round: the columns, with look-ups joined in and an unlisted site's fields read. */
export class MergedRounds {
  readonly details = new Map<number, TimedObservation<'detail'>[]>();
  /** The recorded rounds that have their client seed from a row. */
  readonly withSeedOfRow = new Set<number>();
  /** By game, where the site has dealt it in several ways. */
  versions: Readonly<Record<string, string>> | undefined;
  private versioned: { from: Terms; to: Terms } | undefined;
  private readonly rowNonces = new Column(Number.NaN);
  private readonly amended = new Map<number, Amendment>();
  /** By round: 1 if it is amended. Every check asks, and an array answers far faster than a map. */
  private readonly isAmended: Uint8Array;

  constructor(
    private readonly columns: RoundColumns,
    fields: readonly ResultField[] = [],
  ) {
    this.isAmended = new Uint8Array(columns.size);
    for (let round = 0; fields.length > 0 && round < columns.size; round++) this.readFields(round, fields);
    for (const lookUp of columns.observations('detail')) {
      const round = columns.ids.find(lookUp.item.id);
      if (round !== undefined) this.join(round, lookUp);
    }
  }

  terms(round: number): Terms {
    const terms = this.amendmentOf(round)?.terms ?? this.columns.terms.get(round) ?? NO_TERMS;
    return this.versions ? this.withVersion(terms, this.versions[terms.game]) : terms;
  }

  /** Takes the rounds of a game that name no version to have this one. */
  dealAs(game: string, version: string): void {
    this.versions = byName({ ...this.versions, [game]: version });
    this.versioned = undefined;
  }

  /** False for a round that states no nonce, hash or seed. At Stake that is all but those that were looked up. */
  mayNameSeeds(round: number): boolean {
    return this.columns.namesSeeds || this.isAmended[round] === 1;
  }

  /** NaN unless the site stated it. */
  nonce(round: number): number {
    if (!this.mayNameSeeds(round)) return Number.NaN;
    const stated = this.amendmentOf(round)?.nonce ?? this.columns.nonce.get(round);
    return Number.isNaN(stated) ? this.rowNonces.get(round) : stated;
  }

  /** Forgets the nonce that a look-up gave. */
  dropNonce(round: number): void {
    const amended = this.amended.get(round);
    if (amended && this.details.has(round)) amended.nonce = Number.NaN;
  }

  outcome(round: number): Outcome | undefined {
    const amended = this.amendmentOf(round);
    return amended ? amended.outcome : this.columns.outcomes.get(round);
  }

  /** What a found field says that the round paid. */
  payout(round: number): string | undefined {
    return this.amendmentOf(round)?.payout;
  }

  otherOutcomes(round: number): Outcome[] {
    const { otherOutcomes } = this.columns;
    return (
      this.amendmentOf(round)?.others ?? ((otherOutcomes.size > 0 && otherOutcomes.get(round)) || NO_OUTCOMES)
    );
  }

  /** The observation that last spoke of the round's seeds. */
  position(round: number): number {
    return this.details.get(round)?.at(-1)?.position ?? this.columns.last.get(round);
  }

  /** The observation that gives the round's outcome. */
  shownAt(round: number): number {
    return this.amendmentOf(round)?.rowAt ?? this.columns.last.get(round);
  }

  /**
   * Adds what a row says of a recorded round, whose `state` and `clientSeeds` are those of the record alone. The row's
   * result has to fit as well. Its nonce and client seed count only where the record left the round open.
   */
  joinRow(round: number, state: RoundState, clientSeeds: readonly string[]): void {
    const { columns } = this;
    const row = columns.rows.get(round);
    if (!row || state === 'mismatch' || state === 'impossible-result') return;
    const isOpen = state !== 'match';
    if (isOpen) this.rowNonces.set(round, row.nonce);
    const own = this.claimsOf(round);
    const isEnded = columns.isEndedInRecord(round);
    const hash = isOpen && state !== 'waiting' ? row.terms.hash : undefined;
    const clientSeed = clientSeeds.length === 0 ? row.terms.clientSeed : undefined;
    const params = isEnded && (!isOpen || state === 'waiting') ? {} : row.terms.params;
    const terms = mergeTerms(own.terms, { game: '', params, hash, clientSeed, source: 'imported' });
    if (clientSeed !== undefined) this.withSeedOfRow.add(round);
    if ((hash ?? clientSeed) !== undefined || !sameParams(terms.params, own.terms.params))
      this.amend(round, { ...own, terms });

    // A row that only repeats the last reply must not stand in for it: it lacks the request.
    // Nor may one that we could have misread.
    if (!row.outcome || (own.outcome && repeats(own.outcome, row.outcome) && isEnded)) return;
    if (own.outcome && isEnded && columns.has(round, READ_BY_GUESS)) return;
    const others =
      own.outcome && !repeats(row.outcome, own.outcome) ? [...own.others, own.outcome] : own.others;
    this.amend(round, { ...own, terms, outcome: row.outcome, others, rowAt: row.position });
  }

  /** A seed has its hash to vouch for it, so it may come from a row wherever the record has none. */
  withSeedsOfRows(): this {
    const { rows, size } = this.columns;
    for (let round = 0; !rows.isEmpty && round < size; round++) {
      const { serverSeed, hash } = rows.get(round)?.terms ?? {};
      if (serverSeed === undefined || this.terms(round).serverSeed !== undefined) continue;
      const own = this.claimsOf(round);
      this.amend(round, { ...own, terms: { ...own.terms, serverSeed, hash: own.terms.hash ?? hash } });
    }
    return this;
  }

  private withVersion(terms: Terms, version: string | undefined): Terms {
    if (version === undefined || terms.params.version !== undefined) return terms;
    if (this.versioned?.from !== terms)
      this.versioned = { from: terms, to: termsOf(terms, { ...terms.params, version }) };
    return this.versioned.to;
  }

  private claimsOf(round: number): Amendment {
    const [terms, nonce] = [this.terms(round), this.nonce(round)];
    return { terms, nonce, outcome: this.outcome(round), others: this.otherOutcomes(round) };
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
    const amount = fields.some(({ priced }) => priced) ? this.columns.amounts.stakes.text(round) : undefined;
    const recorded: RecordedPlay & Terms = {
      ...this.terms(round),
      outcome: this.outcome(round),
      nonce: stated,
      amount,
    };
    const read = withResult(recorded, fields);
    if (read === recorded) return;
    const others = this.otherOutcomes(round).flatMap(
      (outcome) => withResult({ ...recorded, outcome }, fields).outcome ?? [],
    );
    // What the player saw has to fit as well as what the reply held.
    if (recorded.outcome && this.columns.has(round, TYPED)) others.push(recorded.outcome);
    const { nonce = stated, outcome, payout } = read;
    this.amend(round, { terms: termsOf(read), nonce, outcome, others, payout });
  }

  private join(round: number, lookUp: TimedObservation<'detail'>): void {
    const { item } = lookUp;
    this.details.set(round, [...(this.details.get(round) ?? []), lookUp]);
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
      payout: this.payout(round),
    });
  }
}
