import { mayBeOneAccount, type Observation, type ObservationOf } from '../observation.ts';
import type { SiteRules } from '../rules.ts';
import { isSameData } from '../same-data.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import { seedingOf } from '../seedings/catalogue.ts';
import type { Outliner, RunTraits, Seeding } from '../seedings/seeding.ts';
import { BetIndex } from './bet-index.ts';
import { DAMAGED, hashInName, type JournalBatch } from './names.ts';
import { isOffer, StandingOffers } from './offers.ts';
import {
  instant,
  type Mention,
  type Note,
  type OutlineContents,
  type Run,
  widenTimes,
} from './outline-contents.ts';
import { firstWhere, rangeWith } from './ranges.ts';
import { SearchKeys } from './search-keys.ts';

/** An outline is stored in blocks of this many positions, and no run crosses from one to the next. */
export const BLOCK = 1000;

export interface Block extends OutlineContents {
  /** How far the outline had come with this block. */
  length: number;
  /** The state of the seeding's outliner at that point. */
  chains: unknown[];
}

/**
 * A journal in short: its seed facts whole, and its bets as runs. It is all that must be in memory to tell which
 * session each observation belongs to.
 */
export class Outline implements OutlineContents {
  length = 0;
  readonly seeding: Seeding;
  private readonly outliner: Outliner;
  readonly notes: Note[] = [];
  readonly runs: Run[] = [];
  readonly bets = new BetIndex();
  readonly searchKeys = new SearchKeys(BLOCK);
  /** Every hash that was shown, promised or named, and whether its seed has been. An import may be undone. */
  readonly hashes = new Map<string, boolean>();
  readonly offers = new StandingOffers();
  /** The hash that was read last, and where it first was. */
  private shown = { hash: '', since: -1 };
  /** By recorder: its latest observation. */
  private readonly clocks = new Map<string, { seq: number; time: number }>();

  /** `rules` are undefined for an unlisted site. */
  constructor(rules: Pick<SiteRules, 'seeding' | 'commit'> | undefined, seeding = seedingOf(rules)) {
    this.seeding = seeding;
    this.outliner = this.seeding.outliner(rules?.commit ?? commitmentsOf);
  }

  /** `position` may lie past the end, where the player has erased what came between. */
  add(batch: JournalBatch, position = this.length): void {
    const { recorder, skew = 0, items } = batch;
    const clock = this.clockOf(recorder);
    this.length = position;
    for (const item of items) {
      let time = item.at + skew;
      // Within one document `seq` is the truth, so its time never runs backwards.
      if (item.seq > clock.seq && item.source !== 'imported') {
        time = Math.max(time, clock.time);
        clock.seq = item.seq;
        clock.time = time;
      }
      if (recorder === DAMAGED) this.addDamaged(batch, item);
      else if (item.kind === 'round' || item.kind === 'screen') this.addBet(batch, item, time);
      else if (this.isInRuns(item)) this.addToRun(batch, item, time, this.traitsOf(batch, item, time));
      else this.addNote(batch, item, time);
      this.length++;
    }
  }

  /** The outline as it is now, whatever is added later. A backup may bring a look-up before its bet. */
  contents(): OutlineContents {
    const withBet = (note: Note): Note =>
      note.item.kind === 'detail' && note.bet === undefined
        ? { ...note, bet: this.bets.find(note.item.id) }
        : note;
    const open = this.runs
      .slice(-1)
      .map((run) => ({ ...run, began: { ...run.began }, ended: { ...run.ended } }));
    return { notes: this.notes.map(withBet), runs: [...this.runs.slice(0, -1), ...open] };
  }

  /** The block that starts at `from`, as `load` takes it. */
  block(from: number): Block {
    const { notes, runs } = this;
    const noteAt = (at: number): number =>
      firstWhere(0, notes.length, (i) => (notes[i]?.position ?? 0) >= at);
    const runAt = (at: number): number => firstWhere(0, runs.length, (i) => (runs[i]?.from ?? 0) >= at);
    return {
      length: Math.min(this.length, from + BLOCK),
      chains: from + BLOCK < this.length ? [] : this.outliner.state,
      notes: notes.slice(noteAt(from), noteAt(from + BLOCK)),
      runs: runs.slice(runAt(from), runAt(from + BLOCK)),
    };
  }

  load({ length, chains, notes, runs }: Block): void {
    this.length = length;
    this.outliner.state = chains;
    for (const note of notes) this.keepNote(note);
    for (const run of runs) this.keepRun(run);
    for (const { recorder, seq, time } of [...notes, ...runs.map(({ ended }) => ended)]) {
      const clock = this.clockOf(recorder);
      if (seq > clock.seq) Object.assign(clock, { seq, time });
    }
  }

  private clockOf(recorder: string): { seq: number; time: number } {
    const clock = this.clocks.get(recorder) ?? { seq: -1, time: 0 };
    this.clocks.set(recorder, clock);
    return clock;
  }

  /** What can come with every bet must not take a note each. */
  private isInRuns(item: Observation): boolean {
    if (item.kind === 'unanswered' || (item.kind === 'gap' && item.reason === 'unreadable')) return true;
    const isSeedFact = item.kind === 'pair' || item.kind === 'rotation' || item.kind === 'reveal';
    return (
      isSeedFact && item.source !== 'typed' && item.source !== 'imported' && this.seeding.hasSeedPerRound
    );
  }

  private addNote({ recorder, under }: JournalBatch, item: Observation, time: number): void {
    const { seq, took = 0, lag = 0 } = item;
    const note: Note = { recorder, seq, time, took, lag, position: this.length, item, under };
    if ('serverSeed' in item && item.serverSeed !== undefined) note.fits = commitmentsOf(item.serverSeed);
    if (item.kind === 'detail') note.bet = this.bets.find(item.id);
    this.keepNote(note);
  }

  private keepNote(note: Note): void {
    const { item, fits = [], bet } = note;
    this.notes.push(note);
    if (isOffer(item)) this.offers.note(item, note.time);
    if (item.kind === 'pair' && item.hash !== this.shown.hash)
      this.shown = { hash: item.hash, since: note.position };
    if (item.kind === 'pair') this.know(item.nextHash);
    if (item.kind === 'pair' || item.kind === 'rotation') this.know(item.hash);
    if (item.kind === 'detail' && bet !== undefined) this.know(item.hash);
    if (item.source === 'imported') return;
    for (const hash of fits) if (this.hashes.has(hash)) this.hashes.set(hash, true);
  }

  private keepRun(run: Run): Run {
    this.runs.push(run);
    for (const hash of run.names ?? []) this.know(hash);
    this.know(run.session);
    return run;
  }

  private know(hash: string | undefined): void {
    if (hash && !this.hashes.has(hash)) this.hashes.set(hash, false);
  }

  private addBet(batch: JournalBatch, item: ObservationOf<'round' | 'screen'>, time: number): void {
    const known = this.bets.find(item.id);
    const bet = known === undefined ? undefined : this.earlierBet(batch, item, known);
    const names = item.kind === 'round' ? this.outliner.namesOf(item) : undefined;
    if (item.kind === 'round' && (bet === undefined || item.otherId)) this.searchKeys.add(item, this.length);
    const open = this.openRun(batch);
    const isDuplicate = item.source === 'imported' && names !== undefined;
    if (bet === undefined || isDuplicate) {
      const run = this.addToRun(batch, item, time, this.traitsOf(batch, item, time));
      if (item.kind !== 'round') return;
      if (bet !== undefined) {
        addDuplicate(run, { position: this.length, bet, names });
        return;
      }
      const imported = known === undefined || run.isImported ? undefined : rangeWith(this.runs, known);
      if (known !== undefined && imported?.isImported && imported.session) {
        addDuplicate(run, { position: known, bet: this.length, names: [imported.session] });
      }
      this.bets.add(item.id, this.length);
      run.bets++;
      if (item.nonce !== undefined) run.nonces = [run.nonces?.[0] ?? item.nonce, item.nonce];
    } else if (open && bet >= open.from && (!names || names[0] === open.names?.[0] || open.session)) {
      open.to++;
    } else this.addToRun(batch, item, time, { follows: bet, names });
  }

  /** The bet that an observation with a known id tells of. Another account, hash or pair means another bet. */
  private earlierBet(
    { under = '' }: JournalBatch,
    item: ObservationOf<'round' | 'screen'>,
    position: number,
  ): number | undefined {
    const run = rangeWith(this.runs, position);
    if (!run || item.kind === 'screen' || item.continued) return position;
    // An imported row's id may be a stand-in, which is its own only within its session.
    if (run.isImported) return undefined;
    // It may also be a row number. A row that names no hash has only its seed's, under which it is filed.
    if (item.source === 'imported') {
      const isOtherPair = !item.hash && hashInName(under) && run.names?.includes(under) === false;
      return isOtherPair && !run.session ? undefined : position;
    }
    // Some sites number their bets anew with each pair. Only the last bet's reply may come again after a change.
    if (item.sent && run.from < this.shown.since && position !== this.bets.latest) return undefined;
    const isOtherHash = item.hash !== undefined && run.names !== undefined && !run.names.includes(item.hash);
    return isOtherHash || !mayBeOneAccount(run.account, item.account) ? undefined : position;
  }

  private traitsOf({ recorder, under }: JournalBatch, item: Observation, time: number): RunTraits {
    if (item.source === 'imported') return { session: under ?? '', isImported: true };
    return this.outliner.traitsOf(item, { recorder, time, under });
  }

  /** What was lost goes with what came before it. */
  private addDamaged(batch: JournalBatch, item: Observation): void {
    const { account, scope, names, session, ended } = this.runs.at(-1) ?? {};
    const time = Math.max(ended?.time ?? 0, this.notes.at(-1)?.time ?? 0);
    this.addToRun(batch, item, time, { account, scope, names, session: batch.under ?? session });
  }

  private openRun({ recorder, under }: JournalBatch): Run | undefined {
    const run = this.runs.at(-1);
    const isOpen = run?.to === this.length && this.length % BLOCK !== 0;
    return isOpen && run.recorder === recorder && run.under === under ? run : undefined;
  }

  private addToRun(batch: JournalBatch, item: Observation, time: number, traits: RunTraits): Run {
    const { recorder, under } = batch;
    const { seq, took = 0, lag = 0 } = item;
    const open = this.openRun(batch);
    const isAlike =
      open !== undefined &&
      traits.unpromised === undefined &&
      open.account === traits.account &&
      open.scope === traits.scope &&
      open.names?.[0] === traits.names?.[0] &&
      open.clientSeed === traits.clientSeed &&
      open.session === traits.session &&
      open.isImported === traits.isImported &&
      open.follows === traits.follows &&
      (open.isImported || isSameData(open.inRound, traits.inRound));
    const run = isAlike
      ? open
      : this.keepRun({
          ...traits,
          from: this.length,
          to: this.length,
          recorder,
          seq,
          under,
          bets: 0,
          began: instant(recorder, seq, time),
          ended: instant(recorder, seq, time),
        });
    run.to++;
    widenTimes(run, { seq, time, took, lag });
    this.outliner.extend(run, item, this.length, time);
    return run;
  }
}

/** An account never returns to a pair, so the first and the last duplicate under a hash speak for those between. */
function addDuplicate(run: Run, duplicate: Mention): void {
  const twins = run.twins ?? [];
  const isBetween = twins.at(-2)?.names?.[0] === duplicate.names?.[0];
  run.twins = [...(isBetween ? twins.slice(0, -1) : twins), duplicate];
}
