import { isOffer, type OfferItem } from '../journal/offers.ts';
import { byTime, type Moment, type TimedObservation } from '../moment.ts';
import type { Batch, Kind, ObservationOf } from '../observation.ts';
import type { Outcome } from '../play.ts';
import { Amounts } from './columns/amounts.ts';
import { Column, ItemColumn } from './columns/column.ts';
import { IdIndex } from './columns/id-index.ts';
import { Prices } from './columns/prices.ts';
import { RecordColumn } from './columns/record-column.ts';
import { RowsOfRecorded } from './columns/rows-of-recorded.ts';
import { TermsColumn } from './columns/terms-column.ts';
import { disagree, mergeTerms, repeats, type Terms } from './merge.ts';

/** We saw the bet placed, so it took the next nonce. */
export const COUNTED = 1;
/** Known from an import alone. */
export const IMPORTED = 2;
/** The player supplied the outcome, and perhaps a seed. */
export const TYPED = 4;
/** Its id is a stand-in, made for an imported row that had none. */
export const UNNAMED = 8;
/** It was seen to end. */
export const SETTLED = 16;
/** Its latest result came in a reply that named no round. */
export const ID_ASSUMED = 32;
/** A request of ours for it is on record. */
export const ASKED = 64;
export const AFTER_OTHERS = 128;
/**
 * Only an imported row has ended it. A record outranks a row in whichever order they come: a sheet is imported, and
 * then a backup brings the bet's own replies, which are still checked in full. `Amounts` and `PAID_BY_ROW` keep the
 * same rule for the money.
 */
const ENDED_IN_IMPORT = 256;
export const STEPS_ASSUMED = 512;
/** A row of it was read by a guess. */
export const READ_BY_GUESS = 1024;
/** Every row of it has a seed that the player supplied. */
export const [TYPED_CLIENT_SEED, TYPED_SERVER_SEED] = [2048, 4096];
const TYPED_FLAGS = {
  clientSeed: TYPED_CLIENT_SEED,
  serverSeed: TYPED_SERVER_SEED,
  both: TYPED_CLIENT_SEED | TYPED_SERVER_SEED,
};

const CLOCK_SLIP = 2000;

const differ = <T>(a: T | undefined, b: T | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

/** A session's observations: rounds are merged by id into columns, and the rest is kept as it came. */
export class RoundColumns {
  /** How many observations it has taken. */
  length = 0;
  /** Some round states a nonce, a hash or a seed of its own. */
  namesSeeds = false;
  clockChanges: number[] = [];
  readonly terms = new TermsColumn();
  readonly amounts = new Amounts();
  readonly prices = new Prices();
  readonly outcomes = new RecordColumn<Outcome>();
  /** Earlier answers that the latest one does not repeat. They must fit too. */
  readonly otherOutcomes = new Map<number, Outcome[]>();
  readonly offers: { item: OfferItem; position: number; recorder: string; time: number }[] = [];
  readonly rows = new RowsOfRecorded();
  /** The rounds whose server seed the player typed. */
  readonly typedSeeds = new Set<number>();
  /** New bets that were answered with the reply to an earlier one. They are no rounds. */
  readonly replays: { position: number; round: number; game: string }[] = [];
  readonly ids: IdIndex;
  readonly first = new Column();
  readonly last = new Column();
  readonly flags = new Column();
  /** The nonce that the site stated, or NaN. */
  readonly nonce = new Column(Number.NaN);
  readonly time = new Column();
  /** How long after `time` the first and the latest request of ours for it were answered. */
  readonly firstStep = new Column();
  readonly lasted = new Column();
  readonly seq = new Column();
  readonly took = new Column();
  readonly lag = new Column();
  readonly recorders = new ItemColumn<string>();
  private skew?: number;
  /** By game: the round of several steps that was placed last. */
  private readonly lastOpened = new Map<string, number>();
  private readonly clockOffset = new Column();
  private readonly facts: TimedObservation[] = [];
  private readonly clocks = new Map<string, { seq: number; at: number; time: number }>();

  constructor(
    /** `hadEnded`: an earlier observation settled it, and no imported one. */
    private readonly onRound: (
      round: number,
      item: ObservationOf<'round'>,
      terms: Terms,
      hadEnded: boolean,
    ) => void,
    private readonly onUnanswered: (item: ObservationOf<'unanswered'>) => void,
    expectedLength?: number,
  ) {
    this.ids = new IdIndex(expectedLength);
  }

  /** How many rounds the observations tell of. */
  get size(): number {
    return this.ids.size;
  }

  add({ recorder, skew = 0, items }: Batch): void {
    const clock = this.clocks.get(recorder) ?? { seq: -1, at: 0, time: 0 };
    this.clocks.set(recorder, clock);
    // A scheme or an offer is written at any time, before the session or long after it.
    if (items[0]?.kind !== 'scheme' && !items.every(isOffer)) {
      if (skew > (this.skew ?? skew) && clock.seq < 0) this.clockChanges.push(this.length);
      this.skew = Math.max(skew, this.skew ?? 0);
    }
    const ids: string[] = [];
    const hasRows = items[0]?.source === 'imported';
    for (const item of hasRows ? [] : items) if (item.kind === 'round') ids.push(item.id);
    let nextNew = this.size;
    const rounds = this.ids.numbersOf(ids);
    let met = 0;
    for (const item of items) {
      let time = item.at + skew;
      if (isOffer(item)) {
        this.offers.push({ item, position: this.length++, recorder, time });
        continue;
      }
      // Within one document `seq` is the truth, so its time never runs backwards.
      if (item.seq > clock.seq && item.source !== 'imported') {
        if (item.at < clock.at - CLOCK_SLIP) this.clockChanges.push(this.length);
        time = Math.max(time, clock.time);
        clock.seq = item.seq;
        clock.at = item.at;
        clock.time = time;
      }
      const position = this.length++;
      if (item.kind === 'round') {
        const round = hasRows ? this.numberOfRow(item) : (rounds[met++] as number);
        const isNew = round === nextNew;
        if (isNew) nextNew++;
        this.addRound(round, isNew, item, recorder, time, position);
      } else if (item.kind !== 'screen' || !this.repeatsReply(item)) {
        const { seq, took = 0, lag = 0 } = item;
        this.facts.push({ item, position, recorder, seq, time, took, lag });
        if (item.kind === 'unanswered') this.onUnanswered(item);
      }
    }
  }

  /** In the order of time. */
  observations<K extends Exclude<Kind, 'round'>>(...kinds: K[]): TimedObservation<K>[] {
    const isWanted = (timed: TimedObservation): timed is TimedObservation & TimedObservation<K> =>
      kinds.some((kind) => kind === timed.item.kind);
    return this.facts.filter(isWanted).sort(byTime);
  }

  has(round: number, flag: number): boolean {
    return (this.flags.get(round) & flag) !== 0;
  }

  isEndedInRecord(round: number): boolean {
    return (this.flags.get(round) & (SETTLED | ENDED_IN_IMPORT)) === SETTLED;
  }

  /** The player's clock when the round was answered; `time` is only for ordering. */
  shownTime(round: number): number {
    return this.time.get(round) + this.clockOffset.get(round);
  }

  moment(round: number): Moment {
    return {
      recorder: this.recorders.get(round) ?? '',
      seq: this.seq.get(round),
      time: this.time.get(round),
      took: this.took.get(round),
      lag: this.lag.get(round),
    };
  }

  /** Autobet draws a board for every bet. One that shows just what its reply said need not be kept. */
  private repeatsReply({ id, outcome }: ObservationOf<'screen'>): boolean {
    const round = this.ids.find(id);
    const replied = round === undefined ? undefined : this.outcomes.get(round);
    return (
      !!replied && Object.keys(outcome).every((field) => field in replied) && !disagree(outcome, replied)
    );
  }

  /** A sheet's ids may be its row numbers, so a row is the bet of its id only if it was dealt from the same seeds. */
  private numberOfRow(row: ObservationOf<'round'>): number {
    const { id, game, nonce, hash, clientSeed, serverSeed, outcome = {} } = row;
    const { size } = this;
    const round = this.ids.numberOf(id);
    const terms = round < size && this.terms.get(round);
    if (!terms) return round;
    const isOtherNonce = Math.abs(this.nonce.get(round) - (nonce ?? Number.NaN)) > 0;
    const isOther = this.has(round, IMPORTED)
      ? isOtherNonce ||
        game !== terms.game ||
        differ(hash, terms.hash) ||
        differ(clientSeed, terms.clientSeed) ||
        differ(serverSeed, terms.serverSeed)
      : isOtherNonce && (game !== terms.game || disagree(outcome, this.outcomes.get(round) ?? {}));
    return isOther ? this.ids.numberOf([id, game, nonce, hash, clientSeed, serverSeed].join('\n')) : round;
  }

  private addRound(
    round: number,
    isNew: boolean,
    item: ObservationOf<'round'>,
    recorder: string,
    time: number,
    position: number,
  ): void {
    const earlier = isNew ? undefined : this.terms.get(round);
    const isImported = item.source === 'imported';
    const isPlaced = !isImported && item.source !== 'typed' && !item.continued;
    let flags = this.flags.get(round);
    const hadEnded = this.isEndedInRecord(round);
    // Another tab has ended the round that this one takes to be open, so the reply is about a later round.
    if (item.idAssumed && (hadEnded || round < (this.lastOpened.get(item.game) ?? 0))) return;
    if (isPlaced && item.sent && flags & COUNTED) {
      const isCopy = this.recorders.get(round) === recorder && this.seq.get(round) === item.seq;
      if (!isCopy) this.replays.push({ position, round, game: item.sent.game });
      return;
    }
    if (isPlaced && item.open) this.lastOpened.set(item.game, round);
    if (!earlier || (isPlaced && !(flags & COUNTED))) {
      this.recorders.set(round, recorder);
      this.first.set(round, position);
      this.time.set(round, time);
      this.clockOffset.set(round, item.at - time);
      this.seq.set(round, item.seq);
      this.took.set(round, Math.min(item.took ?? 0, 2 ** 31));
      this.lag.set(round, Math.min(item.lag ?? 0, 2 ** 31));
    }
    if (item.source === 'typed' && item.serverSeed !== undefined && item.serverSeed !== earlier?.serverSeed) {
      this.typedSeeds.add(round);
    }
    const { nonce, hash, serverSeed, clientSeed, sentClientSeed } = item;
    this.namesSeeds ||= (nonce ?? hash ?? serverSeed ?? clientSeed ?? sentClientSeed) !== undefined;
    this.amounts.add(round, item, !earlier);
    this.prices.add(round, item, !earlier);
    const typed = item.typed ? TYPED_FLAGS[item.typed] : 0;
    const isRowOfRecord = earlier && isImported && !(flags & IMPORTED);
    const isRecordOfRow = earlier && flags & IMPORTED && !isImported && item.source !== 'typed';
    if (isRecordOfRow) {
      const [outcome, last] = [this.outcomes.get(round), this.last.get(round)];
      this.rows.add(round, { terms: earlier, nonce: this.nonce.get(round), outcome, position: last });
      this.otherOutcomes.delete(round);
    }
    if (isRowOfRecord) {
      this.rows.add(round, { terms: item, nonce: nonce ?? Number.NaN, outcome: item.outcome, position });
      flags |= typed;
    } else if (earlier && !isRecordOfRow) {
      if (isImported) flags &= typed | ~TYPED_FLAGS.both;
      this.terms.set(round, mergeTerms(earlier, item));
      if (Number.isNaN(this.nonce.get(round))) this.nonce.set(round, nonce ?? Number.NaN);
      this.mergeOutcome(round, item, position);
    } else {
      this.terms.set(round, item);
      this.outcomes.set(round, item.outcome);
      this.nonce.set(round, nonce ?? Number.NaN);
      this.last.set(round, position);
      if (isImported) flags = item.id.startsWith('~') ? IMPORTED | UNNAMED | typed : IMPORTED | typed;
    }
    if (earlier && item.sent) {
      if (!(flags & ASKED)) this.firstStep.set(round, time - this.time.get(round));
      this.lasted.set(round, time - this.time.get(round));
    }
    if (!isImported) flags &= ~IMPORTED;
    if (item.sent) flags |= ASKED;
    if (item.afterOthers) flags |= AFTER_OTHERS;
    if (item.stepsAssumed) flags |= STEPS_ASSUMED;
    if (item.readByGuess) flags |= READ_BY_GUESS;
    if (!item.open && item.source !== 'typed')
      flags =
        isImported && !hadEnded ? flags | SETTLED | ENDED_IN_IMPORT : (flags | SETTLED) & ~ENDED_IN_IMPORT;
    if (item.outcome) flags = item.idAssumed ? flags | ID_ASSUMED : flags & ~ID_ASSUMED;
    this.flags.set(round, flags | (isPlaced ? COUNTED : 0) | (item.source === 'typed' ? TYPED : 0));
    this.onRound(
      round,
      item,
      isRowOfRecord ? mergeTerms(earlier, item) : (this.terms.get(round) ?? item),
      hadEnded,
    );
  }

  private mergeOutcome(round: number, item: ObservationOf<'round'>, position: number): void {
    const { outcome, source } = item;
    const earlier = this.outcomes.get(round);
    const isCorrection = source === 'typed' && this.has(round, TYPED);
    if (earlier && !isCorrection && !(outcome && repeats(outcome, earlier))) {
      // A step's reply that comes after the settling one adds nothing.
      if (!outcome || repeats(earlier, outcome)) return;
      this.otherOutcomes.set(round, [...(this.otherOutcomes.get(round) ?? []), earlier].slice(0, 64));
    }
    this.outcomes.set(round, outcome);
    this.last.set(round, position);
  }
}
